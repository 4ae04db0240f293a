// Other ways to play, and to see and hear the table.

export {};
