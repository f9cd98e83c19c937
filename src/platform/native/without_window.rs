//! The flags that act on the store and open no window.

use std::{
    io::{self, Write},
    path::{self, Path, PathBuf},
    thread,
    time::Duration,
};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};
use clap::{ArgGroup, Args};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    GamePlugin,
    app::{BackupFile, FileList, Launch, Msg, NextFile, Phrase, SettingForms, file_refusal},
    features::{
        backup::{describe_backup, describe_restore},
        history::{TABLE_START, write_history_table},
        import::Importer,
        player_name::PlayerName,
    },
    game::results::{History, HistoryEntry, Records},
    locale::Texts,
    storage::{
        Destination, SaveReplay, Transfer,
        disk::{Replacing, SharedStore, check_kind, data_folder, has_store, refusal, save_file},
    },
};

const POLL_INTERVAL: Duration = Duration::from_millis(10);
const PROGRESS_STEPS: u64 = 1000;

/// Several of these can be given at once. They run in the order of the fields.
#[derive(Args)]
#[group(multiple = true, conflicts_with_all = ["size", "seed", "classic", "no_guess", "fair", "strict", "file"])]
#[command(group = ArgGroup::new("output").multiple(true))]
pub(super) struct StoreTasks {
    /// Merge a backup in, without a window
    #[arg(long, value_name = "FILE")]
    restore: Option<PathBuf>,
    /// Add the replays in a file or a folder tree to the history, without a window
    #[arg(long, value_name = "PATH")]
    import: Vec<PathBuf>,
    /// Count the imported games as your own, whatever names they bear
    #[arg(long, requires = "import")]
    as_mine: bool,
    /// Write a backup, without a window
    #[arg(long, value_name = "FILE", group = "output")]
    back_up: Option<PathBuf>,
    /// Write the history for a spreadsheet, without a window
    #[arg(long, value_name = "FILE", group = "output")]
    csv: Option<PathBuf>,
    /// Let --back-up and --csv replace a file of another kind, or a backup that holds more
    #[arg(long, requires = "output")]
    force: bool,
}

impl StoreTasks {
    pub(super) fn is_empty(&self) -> bool {
        self.restore.is_none() && self.import.is_empty() && self.back_up.is_none() && self.csv.is_none()
    }

    pub(super) fn run(self, launch: Launch, texts: &Texts) -> Result<(), Phrase> {
        let folder = data_folder(&launch)?;
        let mut app = game_that_never_runs(launch);
        let forms = app.world().resource::<SettingForms>().clone();
        // `println!` would panic on a closed pipe.
        let tell = |phrase: Phrase| _ = writeln!(io::stdout(), "{}", texts.say(phrase));
        let check_table = |path: &Path| if self.force { Ok(()) } else { check_kind(path, TABLE_START.as_bytes()) };
        // A mistaken name is refused before any of the work.
        self.csv.as_deref().map_or(Ok(()), check_table)?;
        if self.back_up.iter().zip(&self.csv).any(|(one, other)| path::absolute(one).ok() == path::absolute(other).ok())
        {
            return Err(Msg::ReplaceSameFile.into());
        }

        if let Some(path) = self.restore {
            let backup = BackupFile::at(&path).map_err(|cause| file_refusal(&path.display().to_string(), cause))?;
            tell(describe_restore(&wait_for(Transfer::restore::<HistoryEntry>(
                folder.clone(),
                forms.clone(),
                backup,
            ))?));
        }
        let mut store = SharedStore::<HistoryEntry>::new(Ok(folder.clone()), forms);
        let (mut history, mut records) = (History::default(), Records::default());
        let mut load = |store: &mut SharedStore<_>, history: &mut History, records: &mut Records| {
            let stored = store.load()?;
            stored.settings.load_into(app.world_mut());
            history.merge(stored.entries, records);
            store.notices.drain(..).for_each(tell);
            Ok::<_, Phrase>(app.world().resource::<PlayerName>().clone())
        };
        if !self.import.is_empty() {
            load(&mut store, &mut history, &mut records)?;
            let mut save =
                |entries, replays| store.add(entries, replays).map(|()| store.notices.drain(..).for_each(tell));
            let summary = import(self.import, Importer::new(&history, texts.language), &mut save)?.summary;
            let unclaimed = summary.players.iter().filter(|&&player| self.as_mine && !records.is_claimed(player));
            save(unclaimed.map(|&player| records.claim(player, true)).collect(), Vec::new())?;
            summary.lines().for_each(tell);
            if summary.added + summary.repeated == 0 {
                return Err(Msg::ImportNothing.into());
            }
            tell(if self.as_mine { Msg::ImportClaimed } else { Msg::ImportNotClaimed }.into());
        }
        let no_store = (!has_store(&folder)).then(|| Msg::StoreNone.phrase().text("place", folder.display()));
        if let Some(path) = self.back_up {
            let destination =
                Destination { path, replacing: if self.force { Replacing::Anything } else { Replacing::OlderBackup } };
            let heading = destination.describe();
            tell(describe_backup(heading, &wait_for(Transfer::back_up::<HistoryEntry>(folder, destination))?));
        }
        if let Some(path) = &self.csv {
            check_table(path)?;
            let name = load(&mut store, &mut history, &mut records)?;
            let table = write_history_table(&history, &records, &name);
            let has_more = path.metadata().is_ok_and(|file| file.len() > table.len() as u64);
            if let Some(cause) = no_store.clone().filter(|_| has_more && !self.force) {
                return Err(refusal(path, cause, Replacing::OlderBackup));
            }
            save_file(path, &table)?;
            tell(Msg::CsvSaved.phrase().text("file", path.display()).text("games", history.games().count()));
        }
        no_store.into_iter().for_each(tell);
        Ok(())
    }
}

/// Features add their settings when the app is built, so it is built even here, but with no display and no graphics.
fn game_that_never_runs(launch: Launch) -> App {
    let no_graphics =
        RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let engine = DefaultPlugins
        .set(no_graphics)
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = App::new();
    app.add_plugins((engine, GamePlugin(launch)));
    app
}

fn import(
    paths: Vec<PathBuf>,
    mut importer: Importer,
    mut save: impl FnMut(Vec<HistoryEntry>, Vec<SaveReplay>) -> Result<(), Phrase>,
) -> Result<Importer, Phrase> {
    let (mut files, bar) = (FileList::of(paths), progress_bar());
    loop {
        let next = files.next();
        if let NextFile::Ready(file) = &next {
            importer.take(file);
        }
        bar.set_position(files.taken() as u64 * PROGRESS_STEPS / files.found().max(1) as u64);
        let is_done = matches!(next, NextFile::None);
        if is_done || importer.batch.is_full() {
            let batch = std::mem::take(&mut importer.batch);
            save(batch.entries, batch.replays)?;
        }
        if is_done {
            return Ok(importer);
        }
    }
}

/// The bar shows only on a terminal.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%").expect("the template is valid");
    ProgressBar::new(PROGRESS_STEPS).with_style(style).with_finish(ProgressFinish::AndClear)
}

fn wait_for<T: Send + 'static>(mut transfer: Transfer<T>) -> Result<T, Phrase> {
    let bar = progress_bar();
    loop {
        if let Some(outcome) = transfer.advance() {
            return outcome;
        }
        bar.set_position((transfer.progress() * PROGRESS_STEPS as f32) as u64);
        thread::sleep(POLL_INTERVAL);
    }
}
