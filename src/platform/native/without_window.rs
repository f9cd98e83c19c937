//! The flags that act on the store and open no window.

use std::{
    fs::File,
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
    app::{BackupFile, FileList, Launch, Msg, NextFile, Phrase, SettingForms, explain_io_error, file_refusal},
    features::{
        backup::{describe_backup, describe_restore},
        history::{TABLE_START, holds_more, write_history_table},
        import::Importer,
    },
    game::{
        player_name::PlayerName,
        results::{History, HistoryEntry, Records},
    },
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
    /// Let --back-up and --csv replace a file of another kind, or one that holds more
    #[arg(long, requires = "output")]
    force: bool,
}

impl StoreTasks {
    pub(super) fn is_empty(&self) -> bool {
        self.restore.is_none() && self.import.is_empty() && self.back_up.is_none() && self.csv.is_none()
    }

    pub(super) fn run(self, launch: Launch, texts: &Texts) -> Result<(), Phrase> {
        // A mistaken name is refused before any of the work.
        if let Some(path) = self.csv.as_ref().filter(|_| !self.force) {
            check_kind(path, TABLE_START.as_bytes())?;
        }
        self.refuse_same_file()?;
        let mut runner = TaskRunner::new(launch, texts)?;
        if let Some(path) = &self.restore {
            runner.restore(path)?;
        }
        if !self.import.is_empty() {
            runner.import(self.import.clone(), self.as_mine)?;
        }
        let replacing = if self.force { Replacing::Anything } else { Replacing::OlderBackup };
        let no_store =
            (!has_store(&runner.folder)).then(|| Msg::StoreNone.phrase().text("place", runner.folder.display()));
        if let Some(path) = self.back_up.clone() {
            runner.back_up(Destination { path, replacing })?;
        }
        if let Some(path) = &self.csv {
            // Another spelling of the backup's name shows only once that file exists.
            self.refuse_same_file()?;
            runner.write_table(path, replacing, no_store.clone())?;
        }
        no_store.into_iter().for_each(|notice| tell(texts, notice));
        Ok(())
    }

    fn refuse_same_file(&self) -> Result<(), Phrase> {
        let resolve = |path: &Option<PathBuf>| {
            path.as_ref().and_then(|path| path.canonicalize().or_else(|_| path::absolute(path)).ok())
        };
        let is_same = resolve(&self.csv).is_some_and(|table| Some(table) == resolve(&self.back_up));
        if is_same { Err(Msg::ReplaceSameFile.into()) } else { Ok(()) }
    }
}

/// What the tasks share.
struct TaskRunner<'a> {
    texts: &'a Texts,
    folder: PathBuf,
    app: App,
    store: SharedStore<HistoryEntry>,
    history: History,
    records: Records,
}

impl<'a> TaskRunner<'a> {
    fn new(launch: Launch, texts: &'a Texts) -> Result<Self, Phrase> {
        let (folder, app) = (data_folder(&launch)?, game_that_never_runs(launch));
        let store = SharedStore::new(Ok(folder.clone()), app.world().resource::<SettingForms>().clone());
        Ok(Self { texts, folder, app, store, history: default(), records: default() })
    }

    fn restore(&self, path: &Path) -> Result<(), Phrase> {
        let backup = BackupFile::at(path).map_err(|cause| file_refusal(&path.display().to_string(), cause))?;
        let forms = self.app.world().resource::<SettingForms>().clone();
        let restored = wait_for(Transfer::restore::<HistoryEntry>(self.folder.clone(), forms, backup))?;
        tell(self.texts, describe_restore(&restored));
        Ok(())
    }

    fn import(&mut self, paths: Vec<PathBuf>, as_mine: bool) -> Result<(), Phrase> {
        self.load()?;
        let importer = Importer::new(&self.history, self.texts.language);
        let summary = read_replays(paths, importer, |entries, replays| self.add(entries, replays))?.summary;
        let unclaimed = summary.players.iter().filter(|&&player| as_mine && !self.records.is_claimed(player));
        self.add(unclaimed.map(|&player| self.records.toggle_claim(player)).collect(), Vec::new())?;
        summary.lines().for_each(|line| tell(self.texts, line));
        if summary.added + summary.repeated == 0 {
            return Err(Msg::ImportNothing.into());
        }
        tell(self.texts, if as_mine { Msg::ImportClaimed } else { Msg::ImportNotClaimed }.into());
        Ok(())
    }

    fn back_up(&self, destination: Destination) -> Result<(), Phrase> {
        let heading = destination.describe();
        let backed_up = wait_for(Transfer::back_up::<HistoryEntry>(self.folder.clone(), destination))?;
        tell(self.texts, describe_backup(heading, &backed_up));
        Ok(())
    }

    /// `no_store` says that the data folder has no store, which is the likely reason why a table would lose games.
    fn write_table(&mut self, path: &Path, replacing: Replacing, no_store: Option<Phrase>) -> Result<(), Phrase> {
        self.load()?;
        let table = write_history_table(&self.history, &self.records, self.app.world().resource::<PlayerName>());
        // A pipe or a device has nothing to lose, and must not be read.
        if replacing == Replacing::OlderBackup && path.is_file() {
            let old = File::open(path).map_err(|error| refusal(path, explain_io_error(error), replacing))?;
            if holds_more(old, &self.history) {
                return Err(refusal(path, no_store.unwrap_or(Msg::ReplaceFullerTable.into()), replacing));
            }
        }
        save_file(path, &table)?;
        tell(
            self.texts,
            Msg::CsvSaved.phrase().text("file", path.display()).text("games", self.history.games().count()),
        );
        Ok(())
    }

    fn load(&mut self) -> Result<(), Phrase> {
        let stored = self.store.load()?;
        stored.settings.load_into(self.app.world_mut());
        self.history.merge(stored.entries, &mut self.records);
        self.store.notices.drain(..).for_each(|notice| tell(self.texts, notice));
        Ok(())
    }

    fn add(&mut self, entries: Vec<HistoryEntry>, replays: Vec<SaveReplay>) -> Result<(), Phrase> {
        self.store.add(entries, replays)?;
        self.store.notices.drain(..).for_each(|notice| tell(self.texts, notice));
        Ok(())
    }
}

/// `println!` would panic on a closed pipe.
fn tell(texts: &Texts, phrase: Phrase) {
    writeln!(io::stdout(), "{}", texts.say(phrase)).ok();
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

fn read_replays(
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
