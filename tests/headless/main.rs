//! The whole app without a window: driven by window events, and judged by its tiles and texts.

mod agreement;
mod analysis;
mod backups;
mod bitmaps;
mod cards;
mod coach;
mod dialogs;
mod fixtures;
#[path = "../harness/mod.rs"]
mod harness;
mod history;
mod huge;
mod imports;
mod keyboard;
mod languages;
mod laws;
mod menus;
mod no_guess;
mod play;
mod questions;
mod random_input;
mod records;
mod regions;
mod resume;
mod settings;
mod speech;
mod states;
mod statistics;
mod storage;
mod stray_clicks;
mod themes;
mod touch;
mod verdicts;
mod viewer;
mod walks;
mod window;
