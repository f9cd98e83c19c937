//! Gives a screen reader the focus and the announcements, as nodes of AccessKit's tree.

use accesskit::{Action, Live, Node, Role};
use bevy::{a11y::AccessibilityNode, prelude::*};
use bevy_input_focus::{FocusCause, InputFocus};

use super::{Container, Focus, News, PartRole};

/// The focus that the screen reader was last given, and the entities of the current nodes.
#[derive(Default)]
pub(super) struct SpokenNodes {
    focus: Option<Focus>,
    container: Option<Entity>,
    part: Option<Entity>,
    news: Option<Entity>,
}

/// Updates the tree. A node is replaced when the screen reader should read it again. It is only relabelled when an
/// announcement already describes the change.
pub(super) fn tell(
    In(focus): In<Focus>,
    mut news: MessageReader<News>,
    mut nodes: Local<SpokenNodes>,
    mut input_focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let replace = |slot: &mut Option<Entity>, node: Option<Node>, commands: &mut Commands| {
        slot.take().into_iter().for_each(|old| commands.entity(old).try_despawn());
        *slot = node.map(|node| commands.spawn((Name::new("Spoken node"), AccessibilityNode(node))).id());
    };
    let lines: Vec<&str> = news.read().map(|news| news.0.as_str()).collect();
    if !lines.is_empty() {
        let mut node = labelled(Role::Status, &lines.join("\n"));
        node.set_live(Live::Polite);
        replace(&mut nodes.news, Some(node), &mut commands);
    }
    let previous = nodes.focus.replace(focus.clone());
    // Orca 43 ignores live regions and reads only a new focus, so on Linux the announcements go into the focused node.
    let news_in_focus = (cfg!(target_os = "linux") && !lines.is_empty()).then(|| lines.join("\n"));
    if previous.as_ref() == Some(&focus) && news_in_focus.is_none() {
        return;
    }
    let is_same_container = previous
        .as_ref()
        .is_some_and(|previous| (previous.container, &previous.title) == (focus.container, &focus.title));
    let place = |focus: &Focus| focus.part.as_ref().map(|part| part.place);
    let has_moved =
        !is_same_container || news_in_focus.is_some() || previous.as_ref().map(place) != Some(place(&focus));
    let role = part_role(focus.part.as_ref().map_or(PartRole::Cell, |part| part.role));
    let text: Vec<String> = news_in_focus.into_iter().chain(focus.part.map(|part| part.text)).collect();
    let part = (!text.is_empty()).then(|| labelled(role, &text.join("\n")));
    if !is_same_container {
        replace(&mut nodes.container, Some(labelled(container_role(focus.container), &focus.title)), &mut commands);
    }
    match (nodes.part, part) {
        (Some(entity), Some(node)) if !has_moved => _ = commands.entity(entity).insert(AccessibilityNode(node)),
        (_, part) => replace(&mut nodes.part, part, &mut commands),
    }
    if let (Some(container), Some(part)) = (nodes.container, nodes.part) {
        commands.entity(container).add_child(part);
    }
    nodes.part.or(nodes.container).into_iter().for_each(|entity| input_focus.set(entity, FocusCause::Navigated));
}

fn labelled(role: Role, label: &str) -> Node {
    let mut node = Node::new(role);
    node.set_label(label);
    node.add_action(Action::Focus);
    node
}

fn container_role(container: Container) -> Role {
    match container {
        Container::Board | Container::Dock => Role::Group,
        Container::Menu => Role::Menu,
        Container::Dialog => Role::Dialog,
    }
}

fn part_role(part: PartRole) -> Role {
    match part {
        PartRole::Cell => Role::ListItem,
        PartRole::Item => Role::MenuItem,
        PartRole::Button => Role::Button,
        PartRole::Field => Role::TextInput,
    }
}
