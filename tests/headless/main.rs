//! The whole app without a window: driven by window events, and judged by its tiles and texts.

mod agreement;
mod bitmaps;
mod coach;
mod desk;
mod dialogs;
mod history;
mod languages;
mod menus;
mod no_guess;
mod play;
mod records;
mod resume;
mod statistics;
mod storage;
mod touch;
mod viewer;
mod window;
