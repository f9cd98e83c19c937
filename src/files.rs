//! Opens and exports boards and replays. The desktop and the page each supply the choosing of files.

use bevy::prelude::*;
use minefield::{
    Layout, LayoutError,
    formats::{code::SharedBoard, mbf},
    replay::{self, Format, ReadError, Replay, WriteError},
};

use crate::{
    actions::{Action, Export},
    board::{NewGame, Session},
    notices::{Notices, Toast},
    settings::Settings,
    texts::{Msg, Phrase},
    viewer::Watch,
};

/// A backup holds every replay, and so may be longer than any other file.
const LONGEST_BACKUP: u64 = 1 << 30;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(tell_refusal).add_observer(export);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(PostStartup, |launch: Res<crate::launch::Launch>, mut commands: Commands| {
        launch.file.iter().for_each(|path| commands.trigger(OpenFile::at(path)));
    });
}

#[derive(Event, Clone)]
pub(crate) struct SaveFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// A file that the player has chosen or dropped.
#[derive(Event)]
pub(crate) struct OpenFile {
    pub name: String,
    pub bytes: Result<Vec<u8>, Phrase>,
}

/// Storage takes it from here.
#[derive(Event)]
pub(crate) struct Restore {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Why a file or a folder cannot be used.
#[derive(Event)]
pub(crate) struct Refused(pub Phrase);

pub(crate) enum Opened {
    Board(Layout),
    Replay(Replay),
    Backup,
}

fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}

/// To be asked before reading.
pub(crate) fn check_length(name: &str, length: u64) -> Result<(), Phrase> {
    let most = if extension(name) == "json" { LONGEST_BACKUP } else { replay::MAX_LENGTH as u64 };
    if length > most { Err(Msg::FileTooLong.phrase().text("most", most >> 20)) } else { Ok(()) }
}

#[cfg(not(target_arch = "wasm32"))]
impl OpenFile {
    pub(crate) fn at(path: &std::path::Path) -> Self {
        let name = path.display().to_string();
        let unreadable = |error: std::io::Error| match error.kind() {
            std::io::ErrorKind::NotFound => Msg::FileMissing.phrase(),
            _ => Msg::FileUnreadable.phrase().text("cause", error),
        };
        let bytes = path.metadata().map_err(unreadable).and_then(|file| {
            // Reading a named pipe would wait for ever.
            if !file.is_file() {
                return Err(Msg::FileNotAFile.into());
            }
            check_length(&name, file.len())?;
            std::fs::read(path).map_err(unreadable)
        });
        Self { name, bytes }
    }
}

impl OpenFile {
    /// The error names the file.
    pub(crate) fn parse(&self) -> Result<Opened, Phrase> {
        let extension = extension(&self.name);
        let opened =
            self.bytes.as_ref().map_err(Phrase::clone).and_then(|bytes| match Format::from_extension(&extension) {
                Some(format) => replay::read(format, bytes).map(Opened::Replay).map_err(explain_replay),
                None if ["mbf", "abf"].contains(&extension.as_str()) => {
                    mbf::read(bytes).map(Opened::Board).map_err(explain_board)
                }
                None if extension == "json" => Ok(Opened::Backup),
                None => Err(Msg::FileUnknownKind.into()),
            });
        opened.map_err(|cause| refusal(&self.name, cause))
    }
}

pub(crate) fn refusal(name: &str, cause: impl Into<Phrase>) -> Phrase {
    Msg::FileRefused.phrase().text("file", name).nested("cause", cause)
}

fn tell_refusal(refused: On<Refused>, session: Res<Session>, mut notices: ResMut<Notices>, mut commands: Commands) {
    // A dialog would wait for the game to end, or mark it as paused.
    if session.is_clock_running() {
        commands.write_message(Toast(refused.0.clone()));
    } else {
        notices.push_back(refused.0.clone());
    }
}

fn open(file: On<OpenFile>, session: Res<Session>, mut commands: Commands) {
    match file.parse() {
        Ok(Opened::Board(layout)) => commands.trigger(NewGame::known(SharedBoard { layout, first: None }, &session)),
        Ok(Opened::Replay(replay)) => commands.trigger(Watch(replay)),
        Ok(Opened::Backup) => {
            commands.trigger(Restore { name: file.name.clone(), bytes: file.bytes.clone().unwrap_or_default() })
        }
        Err(reason) => commands.trigger(Refused(reason)),
    }
}

fn export(action: On<Action>, session: Res<Session>, settings: Res<Settings>, mut commands: Commands) {
    let (Action::Export(_) | Action::WatchThisGame) = *action else { return };
    let Some(replay) = session.replay(&settings.name) else { return };
    let (extension, bytes) = match *action {
        Action::Export(Export::Evf) => ("evf", replay::write(Format::Evf, &replay)),
        Action::Export(Export::Rawvf) => ("rawvf", replay::write(Format::Rawvf, &replay)),
        Action::Export(Export::Board) => ("mbf", mbf::write(&replay.layout).ok_or(WriteError::TooBig)),
        _ => return commands.trigger(Watch(replay)),
    };
    match bytes {
        Ok(bytes) => commands.trigger(SaveFile {
            name: format!("{}-{}ms.{extension}", replay.layout.size(), replay.statistics().time),
            bytes,
        }),
        Err(_) => _ = commands.write_message(Toast(Msg::FileTooBigToWrite.into())),
    }
}

fn explain_board(error: mbf::Error) -> Phrase {
    match error {
        mbf::Error::Length { expected, actual } => {
            Msg::FileWrongLength.phrase().text("expected", expected).text("actual", actual)
        }
        mbf::Error::Size(error) => error.into(),
        mbf::Error::Layout(error) => explain_layout(&error),
        _ => Msg::FileCut.into(),
    }
}

fn explain_replay(error: ReadError) -> Phrase {
    match error {
        ReadError::Cut => Msg::FileCut.into(),
        ReadError::Version(version) => Msg::FileVersion.phrase().number("version", version),
        ReadError::Rules => Msg::FileOtherRules.into(),
        ReadError::Event(code) => Msg::FileBadEvent.phrase().number("code", code),
        ReadError::Header(key) => Msg::FileBadHeader.phrase().text("key", key),
        ReadError::Line(line) => Msg::FileBadLine.phrase().text("line", line),
        ReadError::Size(error) => error.into(),
        ReadError::Layout(error) => explain_layout(&error),
        _ => Msg::FileMisnamed.into(),
    }
}

fn explain_layout(error: &LayoutError) -> Phrase {
    let (message, cell) = match *error {
        LayoutError::OffBoard(cell) => (Msg::FileMineOffBoard, cell),
        LayoutError::Repeated(cell) => (Msg::FileMineRepeated, cell),
        _ => return Msg::FileMineCount.into(),
    };
    message.phrase().number("column", cell.column).number("row", cell.row)
}
