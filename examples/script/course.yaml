format: 1
title: An example of scripts
default_project: receipts
