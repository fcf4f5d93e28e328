# yaml-language-server: $schema=../assignment.schema.json
title: Code Crusher
# Switch on any of: crush, gravity, striped, blocks, locks, alternators, conveyors. For example: [gravity, locks]
variants: []
