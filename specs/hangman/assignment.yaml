title: Hangman
feedback: names
