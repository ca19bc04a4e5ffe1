# Made by `grader generate`, which will leave it alone once you edit it (bc21c878)
about: Efforts and ratios may be 0, very large or very close.
corner: true
sweep: |
  eNrNV+1qgzAU/b/HyO9LyK2bo3sVkSLVMRmzpbXQMfbuS/yMSXRJakql4Mf12ntPzj1Hkx+Sl/uavCXks6xyAuQjO+XFud6d
  sro88POyOl5qAuN9p0t1JpAkETBgKSQRY4Cb7ZafpOkvkOJ6LPZ1kcs5X0VeZm0ao23aM40ikQIkq753h3ceEyFxmT+GP+iG
  ykRFEcO2vKZM18ribnudKXGI31xrjyLfY7NH/rOvl750FQ+byJYqnsRWq3aKMEYeEI8F24I+Zqy7BHIzMWxi166Ubuh//YTs
  pa164JHUUHfg11A4RvXg44i59zSgTq1hPsbFwMATPeqh3JHnxHQyCV4kCzk10qBoPqC2e4tDUH+9CC4aoic0iAZMwxLHrZcc
  qd2io3nRQ4uj7rCgMsLewizpTR/CFUxkHzzczQip9B7kPuB3Y/ksCAu093oXfMQ51ymPi4OAOjm8LMwODu5uCiAryrrkxcs6
  35+YUPEZhkeW/IYBTNomYm8KOGTYu4OcZnIFJX4nj5D/FufaHOZHu7uZlLsgJX0sOSCpe+26MmOH0izYQn1U9EzXzKS0FigH
  QNGDmqt+q1pRTIN59qL5kcx2jXwgxmXGOvA1zIeOmYkKystknlVOY8DAaMNaebG5NyAnijsqxpI3pU9/2CEw7w==
