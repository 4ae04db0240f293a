// The coach: whether the game can still be won, and the review of it.

export {};
