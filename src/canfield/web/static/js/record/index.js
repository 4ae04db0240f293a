// The player's record: results, statistics, history, the calendar and sharing.

export {};
