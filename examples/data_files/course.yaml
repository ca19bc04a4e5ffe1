format: 1
title: An example of data files
default_project: rainfall
