# yaml-language-server: $schema=../assignment.schema.json
title: Othello
feedback: names
