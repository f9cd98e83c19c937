//! The whole app without a window: driven by window events, and judged by its tiles and texts.

mod agreement;
mod bitmaps;
mod coach;
#[path = "../desk/mod.rs"]
mod desk;
mod dialogs;
mod fixtures;
mod history;
mod huge;
mod keyboard;
mod languages;
mod menus;
mod no_guess;
mod play;
mod random_input;
mod records;
mod regions;
mod resume;
mod speech;
mod statistics;
mod storage;
mod themes;
mod touch;
mod viewer;
mod window;
