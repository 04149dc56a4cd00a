#!/bin/sh
# The program of form.steps and its screens. It uses each kind of colour and attribute.
printf '\033[1mb\033[0;2md\033[0;3mi\033[0;4mu\033[0;9ms\033[0;7mr\033[m 請求\nName: '
read -r name
printf '\033[H\033[J\033[32mSaved\033[m \033[38;5;208;48;2;16;32;48m%s\033[m as %s\033[?25l' "$name" $$
read -r _
exit 3
