//! The Files menu: opens whatever the player chooses or drops, and saves replays and boards.

mod reading;

use bevy::prelude::*;
use minefield::{
    formats::{code::SharedBoard, mbf},
    replay::{self, Format, WriteError},
};

use crate::{
    app::{Action, FileOpened, Msg, PlatformRequest, Refusal, Toast},
    features::{
        analysis::analyse_position,
        backup::{back_up, restore_backup},
        history::export_history,
        modes::play_imported_board,
        replay::{ReplayOnScreen, watch_replay},
    },
    locale::Texts,
    ui::{AddMenu, Item, Menu},
};
pub(crate) use reading::{FileContents, read_file};

const MENU: Menu = Menu(Msg::ItemFiles);

pub(super) fn plugin(app: &mut App) {
    app.add_menu_items(Menu::GAME, 23, || vec![Item::submenu(MENU)])
        .add_menu_items(MENU, 10, file_items)
        .add_observer(open_file);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(PostStartup, |launch: Res<crate::app::Launch>, mut commands: Commands| {
        launch.file.iter().for_each(|path| commands.trigger(FileOpened::read(path)));
    });
}

#[derive(Clone, Copy)]
enum Export {
    Evf,
    Rawvf,
    Board,
}

fn file_items(on_screen: ReplayOnScreen) -> Vec<Item> {
    let export = |label, export| Item::new(label, Action::run_with(export_game, export)).only_if(on_screen.exists());
    vec![
        Item::new(Msg::ItemOpen, Action::trigger(PlatformRequest::ChooseFile)),
        export(Msg::ItemSaveEvf, Export::Evf).new_group(),
        export(Msg::ItemSaveRawvf, Export::Rawvf),
        export(Msg::ItemSaveBoard, Export::Board),
        Item::new(Msg::ItemExportHistory, Action::run(export_history)).new_group(),
        Item::new(Msg::ItemBackUp, Action::run(back_up)),
        Item::new(Msg::ItemRestore, Action::trigger(PlatformRequest::ChooseFile)),
    ]
}

fn open_file(file: On<FileOpened>, texts: Res<Texts>, mut commands: Commands) {
    match read_file(&file, texts.language) {
        Ok(FileContents::Board(layout)) => {
            play_imported_board(SharedBoard { layout, first: None }).perform(&mut commands)
        }
        Ok(FileContents::Position(position)) => commands.run_system_cached_with(analyse_position, position),
        Ok(FileContents::Replay(replay)) => commands.run_system_cached_with(watch_replay, replay),
        Ok(FileContents::Backup(backup)) => commands.run_system_cached_with(restore_backup, backup),
        Err(reason) => commands.trigger(Refusal(reason)),
    }
}

fn export_game(In(export): In<Export>, on_screen: ReplayOnScreen, mut commands: Commands) {
    let Some(replay) = on_screen.get() else { return };
    let (extension, bytes) = match export {
        Export::Evf => ("evf", replay::write(Format::Evf, &replay)),
        Export::Rawvf => ("rawvf", replay::write(Format::Rawvf, &replay)),
        Export::Board => ("mbf", mbf::write(&replay.layout).ok_or(WriteError::TooBig)),
    };
    let name = format!("{}-{}ms.{extension}", replay.layout.size(), replay.statistics().time);
    match bytes {
        Ok(bytes) => commands.trigger(PlatformRequest::SaveFile { name, bytes }),
        Err(WriteError::TooBig) => _ = commands.write_message(Toast(Msg::FileTooBigToWrite.into())),
        Err(_) => _ = commands.write_message(Toast(Msg::FileTooLongToWrite.into())),
    }
}
