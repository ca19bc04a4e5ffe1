# Made by `grader generate`, which will leave it alone once you edit it (8d228aca)
about: A reading may be 0, and a variable may have no parents.
corner: true
sweep: |
  eNqdk1FugzAMht93DJ7RlBBgsKsgVGVglWw0QSRtJ027+2zTdrQrazchWZCYz/Zvu/qIWtOE6LmK3oxtozh6dcaG1R7MusMv
  Y4dtiOJvLx/0iAfV94nVG0DPjXP0+6BHsMGjRx1HQb/0eFeJx6ciFo9JUtefdDxq600wzv4DlBIon0AerHejv0aBpnNnlOoA
  FvWMh0BFmYkETV5TAEUBFH2rtMYw8Q+0bxB5F1siJSuYx2xCc/71lD8Sgml6YIZAF0luBIGdacE2MJd+KkmcEhDI+ETX9wGa
  AO3cdaf7LVOxNC5Qqjzmd1KtN4Ofe1s3bnRv/DljdHuONmPJpzJJs6RQQpYkWCozUaZKlTnpNb8l4SJnYTW16Bb3oIskWfiJ
  F+Zy43bwp7HsQLfGrpcHKud+51c73W3tGsaLVp+Il90uuQLWnCQvj13+fdxvJpgSLEvuTfDs32Iatr/vyhFMQ7lUMRXKU0Wm
  KE4TnuSH5WFVstM+yZRdMn49iH73gi2qzihBppiWTE7hSbRrayZj6tHRMq1xg6FLKcTSQjWdxm2cplUVHLKkOClHkwJLw6Fs
  YQA0lLwSvJ71wxfY45l4
