kind: formula
about: The dot product is -2 and there is no offset. A kernel can be negative.
corner: true
input:
  function: kernels.polynomial_kernel
  args: {x: [1, 2], z: [2, -2], degree: 3, offset: 0}
expected: {returns: -8}
