//! Keeps the log in the data folder, where a player who has no terminal can find it.

use std::{
    env::consts::{ARCH, OS},
    fs::{self, File},
    io, panic,
    path::Path,
};

use bevy::{
    log::{
        BoxedFmtLayer, Level, LogPlugin,
        tracing_subscriber::fmt::{
            self,
            writer::{MakeWriterExt, OptionalWriter},
        },
    },
    prelude::*,
};

use crate::{
    app::{LOG_TARGET, Launch, log},
    platform::logging::log_start,
    storage::disk::data_folder,
};

const FILE: &str = "log.txt";
const OLD_FILE: &str = "log-old.txt";
/// A log with more bytes than this takes the place of the old one.
const MAX_LENGTH: u64 = 100_000;

/// The app must have its [`Launch`].
pub(super) fn plugin(app: &mut App) {
    let filter = format!("wgpu=off,minesweeper=info,{LOG_TARGET}=info");
    app.add_plugins(LogPlugin { level: Level::ERROR, filter, fmt_layer: to_file_and_terminal, ..default() });
    log_start(&format!("{OS}, {ARCH}"));
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        log(&format!("The program {panic}"));
        usual_hook(panic);
    }));
}

fn to_file_and_terminal(app: &mut App) -> Option<BoxedFmtLayer> {
    let folder = data_folder(app.world().resource::<Launch>()).ok();
    // The player is told of a folder that cannot be written when the first save fails.
    let file = move || OptionalWriter::from(folder.as_deref().and_then(|folder| open(folder).ok()));
    let terminal = io::stderr.with_filter(|line| line.target() != LOG_TARGET);
    Some(Box::new(fmt::layer().with_ansi(false).log_internal_errors(false).with_writer(file.and(terminal))))
}

/// The file is opened anew for each line, so that several windows can share it.
fn open(folder: &Path) -> io::Result<File> {
    let path = folder.join(FILE);
    fs::create_dir_all(folder)?;
    if path.metadata().is_ok_and(|file| file.len() > MAX_LENGTH) {
        fs::rename(&path, folder.join(OLD_FILE))?;
    }
    File::options().create(true).append(true).open(path)
}
