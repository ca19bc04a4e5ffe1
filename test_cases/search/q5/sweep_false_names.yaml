# Made by `grader generate`, which will leave it alone once you edit it (c1f65943)
about: 0 and the empty string, which Python takes for false, are names like any other.
corner: true
sweep: |
  eNq9k7tuhDAQRft8xq1dgOnSAZ9huSBgraIgQCxKIq3232N71q8ou+AUKxo/GM8547G4YHjvN7wKfM3rOICFhfPWrRtYwXCa
  u/EMJirJoIaTMmNRsFJ/mD/VCslEycwC3rr+g6bcTM2Q049uh7PKxk2QUl71gd+L6jf1K7VadJKKYRm7SWejNPq8W+BVR+6j
  VwGdx+gVsRqagmgcnJOa7iuRcAY6MfvAY+g8oJcxelQ9fR9E5ABvWu5G/lbLq7rntoHH0MuAXsToSf0etcU9sf80jDU4jI4W
  AR4NYny7h9gAFBCBmpUarrfMEOm+WWnwrP5HbNOmNp6UKv6Q1U4bH+H/aHwBsh8F3Uvmo7AJvVCdCkUwZNR6fg/sr3Dv+p7k
  U8c+qU5+9XeUMxsuPHzXcPLlB73Iv8Y=
