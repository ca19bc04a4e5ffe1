"""Print the middle one of the prices on the command line."""

# BEGIN SOLUTION
import sys

prices = [float(word) for word in sys.argv[1:]]
for _ in range(len(prices) // 2):
    prices.remove(min(prices))
print("Middle price:", min(prices))
# END SOLUTION
