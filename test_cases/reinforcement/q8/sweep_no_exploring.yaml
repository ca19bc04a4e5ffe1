# Made by `grader generate`, which will leave it alone once you edit it (6bbdb411)
about: Epsilon is 0, and the best Q-value may be 0, far below it, or barely the best.
corner: true
sweep: |
  eNrNWctqwzAQvPczdJaM5N76KyEUk5jWYBLXjzZQ+u8Vkh9aW3JpKZnNJUTY2WEfM7urw6c4V6dePB1EdWmGXsjl4O35vaiH
  sgvPXq+NkFra3y/2+/glRdl0VX29+NO2+LCP5+781pSnvjyHb9dl0VkTOrNv2mf+aLst3Z/c13g7WCvKyBEFwLgebZtMa23u
  C8CF2xuWHg0UgEsAZQDpR33AIxJoFLCs9HmAhzFW58hLExIgRahcB58MwdNrCGDJcIUiw7wFkof3BIZIpzxxGLB5MrnB58sj
  EsqoKPGchbAaD79EIQB1h2pwNGjAHA41wNcZAIyaPWMk5T9E7kxNil66NkxVEU8og4azWKeDxQRHoUiH6gOefGYoS8jYMiKW
  igJSToQPM7ymWx8G/krJrCTDBXys2XYmCEaP1x+LmYMkP5U/WhIG0x/sug4VzvXcShvynEFDHvdXqJqIqXItSPHiNJhFgA+e
  WYeVB4MkuJaogkYt+H7oM7DF+jtwWJqjEyKfQZasTXWySQLeLySklQnE3SUJi55uM45v2wIOuqZlJCFTtMgiD2mBk8JmJCHr
  CyLMinXbdaZDjLzKkvsVrZAXTHMLv71p4raOTBEiHUZIpaPVeW+mZLGID0R6r9453HOZ/QabydoqVenbHRuTxUwq4um+99/2
  NceHb7IXm8o=
