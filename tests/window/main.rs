//! The real program under Xvfb, with real input, judged from screenshots. `scripts/test` installs what it needs.
#![cfg(target_os = "linux")]

mod access;
mod coach;
mod desktop;
mod fair;
mod learning;
mod play;
mod screenshot;
mod speed;
mod start;
mod view;
