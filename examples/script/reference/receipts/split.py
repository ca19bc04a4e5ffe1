"""Split a bill evenly."""

# BEGIN SOLUTION
import sys

total = float(input("Total: "))
people = int(input("People: "))
if people < 1:
    print("Nobody to pay")
    sys.exit(1)
print(f"Each pays {total / people:.2f}")
# END SOLUTION
