# Confined grading where the host cannot confine (macOS, Windows). See docs/security.md.
#   docker build -t gradewright .
#   docker run --rm --network none -v "${PWD}:/course" gradewright --submission hand-in.zip
FROM python:3.12-slim-bookworm

RUN apt-get update \
    && apt-get install -y --no-install-recommends libseccomp2 \
    && rm -rf /var/lib/apt/lists/*

COPY . /usr/src/gradewright
RUN pip install --no-cache-dir /usr/src/gradewright

# The grader stays root: on a kernel without Landlock it needs that to lock student code away.
WORKDIR /course
ENTRYPOINT ["grader"]
