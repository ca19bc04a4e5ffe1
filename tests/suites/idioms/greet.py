import sys

name = input("Name? ")
print(f"Hello, {name}{''.join(sys.argv[1:])}")
if name == "file":
    with open("greeting.txt", "w") as file:
        file.write("Hello")
sys.exit(3 if name == "nobody" else 0)
