about: The first value is always a record, and a tie is not.
input:
  calls:
    - {method: beat, args: [-5]}
    - {method: beat, args: [-7]}
    - {method: beat, args: [-2]}
    - {method: beat, args: [-2]}
