format: 1
title: A course in notebooks
default_project: weather
