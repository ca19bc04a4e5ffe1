# Made by `grader generate`, which will leave it alone once you edit it (95d52ffc)
about: 0 and the empty string, which Python takes for false, are names like any other.
corner: true
sweep: |
  eNq9lMtuwyAQRff9jLuehR+77ow/A7FwbBRVRXbkuGmlKv9eMOYlVQ7xIvIGhpnhHi6G/2L46Be8c3xPsxpAIXBdunkBFYTz
  1KkriNeCIIezNGNeUKk/TDc5QxAvyQRw6vpPO63M1Awrm+hWKqrXuhFCiLtu+HOR/SLTrSd1605Kgpb5SxIuqhv1nnYz3XUr
  v+v6xwB1AKhigNoqdgCF1eVkOrxxD+4ogO66lucBVAGgjAGik9TeWE1OYhbcEQCj3NmQC1AGgCIG2M7Rifz/ouzAvewKoUVA
  AEMMsa4hGAGbHsk1kQYxqZkizTERhle6gpipTZm84odqN2jmK3wO8wdhsZ+mcj/KVp5JxWKsJsUKklaFrafwooOZzqo9O8eD
  VP4VyKZqYqoU6jkvMsGPXcHELPH2B+N81XY=
