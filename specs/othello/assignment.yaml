title: Othello
feedback: names
