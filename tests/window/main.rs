//! The real program under Xvfb, with real input, judged from screenshots. `scripts/test` installs what it needs.
#![cfg(target_os = "linux")]

mod access;
mod coach;
mod desktop;
mod failing_driver;
mod fair;
mod learning;
mod log;
mod machine;
mod pictures;
mod play;
mod screenshot;
mod shapes;
mod speed;
mod start;
mod today;
mod view;
