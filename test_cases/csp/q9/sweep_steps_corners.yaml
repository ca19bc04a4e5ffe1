# Made by `grader generate`, which will leave it alone once you edit it (7c44d701)
about: Variables and values count from 0 here, and nothing is too small or too large.
corner: true
sweep: |
  eNqtVO1qwzAM/L+nCPptiKW0G+xVghlp4xWz1Mlilw1G332y0w876dgYTcAk1p0inXKuv6A1Ww/PNbwZ24KAUQ+NGV+c1wO/
  GTscPIgrqnHO7Oxe23QXBfGNQgqpjuoo4KMfuzaltf2+MdZlnJoYzrw6EEnxUksV2NveOj8y3jOh5jDo90PTwQSrKwGv/bgx
  bdwQIEssZEmQh0Kg4E0loNn3dgfiMeTWn4Peep0VN2jbdN7otDxKK13xhyrO+MQZ5DUgxWpqd6Odz7jcyLmdiLiLyjK2G3TG
  P6sciwgaM00xkzfwpsbyelUXvTEMKIthqj1ImIVZ9E47F9SX/1U+E7hKkocslKqcBbnYORjTTJR1uADfGONSu7uOk4Jd+Gbz
  /Hmc0SzRNqG44AacyvtlpJSODYNlqKDJMj/CaAIiu4tKGVc8rZG8pCfuw8maDC1lEVaKSeQlFcVnTnYfh6bTXYfSs67y6a/n
  Lp6T52BMP5qD8XziLY8AyoaEp39HPXwD0qGDDA==
