#include "app/input/command_queue.h"

#include "app/input/actions.h"

static const double FIRST_REPEAT = 0.35, NEXT_REPEAT = 0.05; /* seconds */

Command command_queue_translate(CommandQueue *queue, const Frame *frame, LocalPlayers players, Signal signal)
{
    const GameControls *controls = game_view(frame->game)->controls;
    if (signal.kind == SIGNAL_CLICK && controls->click) {
        queue->held = controls->click(players.devices->pointer.x, players.devices->pointer.y);
        queue->repeat_in = queue->held.value_at ? 0 : FIRST_REPEAT;
        return queue->held;
    }
    Press press = actions_find_press(players, controls->map, signal);
    if (!controls->press || press.action == NO_ACTION) return (Command){0};
    press.earlier = queue->presses[press.action]++;
    const Command command = controls->press(frame, press);
    return signal.repeated && !command.repeats ? (Command){0} : command;
}

void command_queue_add(CommandQueue *queue, Command command)
{
    if (queue->count < MAX_WAITING_COMMANDS)
        queue->waiting[(queue->first + queue->count++) % MAX_WAITING_COMMANDS] = command;
}

void command_queue_follow_mouse(CommandQueue *queue, Pointer pointer, double seconds)
{
    if (!pointer.held) queue->held = (Command){0};
    queue->repeat_in -= seconds;
    if (!queue->held.repeats || queue->repeat_in > 0) return;
    queue->repeat_in = queue->held.value_at ? NEXT_REPEAT / 4 : NEXT_REPEAT;
    if (queue->held.value_at) queue->held.value = queue->held.value_at(pointer.x);
    command_queue_add(queue, queue->held);
}

Command command_queue_take(CommandQueue *queue)
{
    if (queue->count == 0) return (Command){0};
    const Command command = queue->waiting[queue->first];
    queue->first = (queue->first + 1) % MAX_WAITING_COMMANDS;
    queue->count--;
    return command;
}
