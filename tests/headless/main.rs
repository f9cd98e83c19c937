//! The whole app without a window: driven by window events, and judged by its tiles and texts.

mod agreement;
mod bitmaps;
mod desk;
mod dialogs;
mod languages;
mod menus;
mod play;
mod records;
mod storage;
mod touch;
mod window;
