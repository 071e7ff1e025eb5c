export const TERMINAL_LIVES = 6;

/** With any of these, the game starts without the menu. */
export const GAME_FLAGS = ['level', 'category', 'length', 'timer', 'free', 'seed', 'words'] as const;

export type Flags = Partial<Record<(typeof GAME_FLAGS)[number] | 'lives' | 'art', string>>;
