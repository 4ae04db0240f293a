// The player's own rules: grades, options, scoring and automatic play.

export {};
