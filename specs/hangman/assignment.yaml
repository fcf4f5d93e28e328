# yaml-language-server: $schema=../assignment.schema.json
title: Hangman
feedback: names
