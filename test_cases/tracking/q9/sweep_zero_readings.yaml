# Made by `grader generate`, which will leave it alone once you edit it (f85ce2cc)
about: A reading of 0 is a value like any other.
corner: true
sweep: |
  eNqtk+1ugjAUhv/vMvhNTMtHLbsV0pgOGu2GLaFVlyze+3oOiuh04lwMDeDhOe/5eMuvqNaVj17L6EObOoqjd6uNX+yUXq7C
  kzbtxkfxKcp52YUX5emNkWsVItfWwuet7JTxLkSIOPLyrQn/lWQ25zGZJYkQe3jdSeO019Y8DspYAOVZD3LKONu5axRVrewZ
  pTyAiRjxAjAFZSQJBxOQIM3CbQrPacgi9vEPtKsCchKbglaOPGQDGq5E9PrVVtfKVGrc4F44GdKQIAFSeV01CpNRYKG0SH22
  qvKqHgO2stlgYMifQrdIyqFXjW7dOM7Ybi0b7c6/7uwOs48oc04ZKWiRZ9imhPK0IJxkecFRhDVq0U/iDghKp1A5/uJ/W72V
  krU2y9tLw3Cm7Oo0VxuzVN3FOAfi5UQLLAGYBOZaHCf5+0rfFYhLxyYLPHcECMmTvzjiiCahols1Q6m4RXBwPuxxwg4Wwb7k
  g2tohiE53h7aPtlGN/uOKAIH761E+/RQ+nNmimGccE4xFA6dPGenvNf8iHGwWMoG64iXb0Nquck=
