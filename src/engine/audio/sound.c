#include "engine/audio/sound.h"

#include "sports/interim.h"

enum {
    IN_MENUS = 0,
    IN_CAVEMAN = 1 << MODE_CAVEMAN,
    AT_HOOPS = 1 << MODE_SHOOTOUT | IN_CAVEMAN,
    IN_SQUASH = 1 << MODE_SQUASH,
    IN_PONG = 1 << MODE_PONG,
    ON_COURTS = AT_HOOPS | IN_SQUASH,
    IN_MATCHES = ON_COURTS | IN_PONG,
};

const SoundInfo SOUNDS[SOUND_COUNT] = {
    [SOUND_HALL_FLOOR] = {"hall_floor.ogg", 4, BUS_PLAY, AT_HOOPS, 0.7, 0.025},
    [SOUND_HALL_WALL] = {"hall_wall.ogg", 3, BUS_PLAY, AT_HOOPS, 0.5, 0.04},
    [SOUND_RIM] = {"rim.ogg", 4, BUS_PLAY, AT_HOOPS, 0.75, 0.02},
    [SOUND_BOARD] = {"board.ogg", 3, BUS_PLAY, AT_HOOPS, 0.75, 0.03},
    [SOUND_POLE] = {"pole.ogg", 3, BUS_PLAY, AT_HOOPS, 0.5, 0.04},
    [SOUND_BASKETBALLS] = {"basketballs.ogg", 3, BUS_PLAY, AT_HOOPS, 0.4, 0.03},
    [SOUND_CATCH] = {"catch.ogg", 3, BUS_PLAY, AT_HOOPS, 0.4, 0.05},
    [SOUND_NET] = {"net.ogg", 3, BUS_PLAY, AT_HOOPS, 0.6, 0.05},
    [SOUND_SWISH] = {"swish.ogg", 3, BUS_PLAY, AT_HOOPS, 0.85, 0.04},
    [SOUND_FROST] = {"frost.ogg", 2, BUS_PLAY, AT_HOOPS, 0.4, 0.04},
    [SOUND_SHOT] = {"shot.ogg", 3, BUS_PLAY, AT_HOOPS, 0.22, 0.07},
    [SOUND_PERFECT] = {"perfect.ogg", 2, BUS_PLAY, AT_HOOPS, 0.2, 0},
    [SOUND_LAUNCHER] = {"launcher.ogg", 3, BUS_PLAY, ON_COURTS, 0.25, 0.04},
    [SOUND_IGNITE] = {"ignite.ogg", 2, BUS_SIGNAL, AT_HOOPS, 0.7, 0.04},

    [SOUND_RACKET] = {"racket.ogg", 4, BUS_PLAY, IN_SQUASH, 0.95, 0.03},
    [SOUND_PLASTER] = {"plaster.ogg", 4, BUS_PLAY, IN_SQUASH, 0.9, 0.04},
    [SOUND_GLASS] = {"glass.ogg", 3, BUS_PLAY, IN_SQUASH, 0.7, 0.03},
    [SOUND_SQUASH_FLOOR] = {"squash_floor.ogg", 4, BUS_PLAY, IN_SQUASH, 0.65, 0.04},
    [SOUND_TIN] = {"tin.ogg", 3, BUS_PLAY, IN_SQUASH, 0.9, 0.03},
    [SOUND_BODY] = {"body.ogg", 2, BUS_PLAY, IN_SQUASH, 0.4, 0.06},
    [SOUND_SWING] = {"swing.ogg", 3, BUS_PLAY, IN_SQUASH | IN_CAVEMAN, 0.25, 0.08},
    [SOUND_SQUEAK] = {"squeak.ogg", 5, BUS_PLAY, ON_COURTS, 0.12, 0.09},

    [SOUND_PADDLE] = {"paddle.ogg", 3, BUS_PLAY, IN_PONG, 0.75, 0},
    [SOUND_SMASH] = {"smash.ogg", 2, BUS_PLAY, IN_PONG, 0.75, 0.03},
    [SOUND_CHARGE] = {"charge.ogg", 2, BUS_PLAY, IN_PONG, 0.18, 0.03},
    [SOUND_PONG_WALL] = {"pong_wall.ogg", 3, BUS_PLAY, IN_PONG, 0.6, 0},
    [SOUND_POST] = {"post.ogg", 3, BUS_PLAY, IN_PONG, 0.55, 0},
    [SOUND_PONG_BALLS] = {"pong_balls.ogg", 3, BUS_PLAY, IN_PONG, 0.4, 0},
    [SOUND_PONG_LAUNCH] = {"pong_launch.ogg", 2, BUS_PLAY, IN_PONG, 0.3, 0},
    [SOUND_GOAL] = {"goal.ogg", 2, BUS_SIGNAL, IN_PONG, 0.75, 0},

    [SOUND_COUNTDOWN] = {"countdown.ogg", 1, BUS_SIGNAL, IN_MATCHES, 0.2, 0},
    [SOUND_GO] = {"go.ogg", 1, BUS_SIGNAL, IN_MATCHES, 0.32, 0},
    [SOUND_BUZZER] = {"buzzer.ogg", 1, BUS_SIGNAL, IN_MATCHES, 0.5, 0},
    [SOUND_POINT] = {"point.ogg", 1, BUS_SIGNAL, IN_MATCHES, 0.2, 0},
    [SOUND_GAME] = {"game.ogg", 1, BUS_SIGNAL, IN_MATCHES, 0.5, 0},
    [SOUND_FANFARE] = {"fanfare.ogg", 1, BUS_SIGNAL, IN_MATCHES, 0.8, 0},
    [SOUND_MENU_MOVE] = {"menu_move.ogg", 2, BUS_SIGNAL, IN_MENUS, 0.25, 0.01},
    [SOUND_MENU_CHANGE] = {"menu_change.ogg", 2, BUS_SIGNAL, IN_MENUS, 0.25, 0.01},
    [SOUND_MENU_ACCEPT] = {"menu_accept.ogg", 1, BUS_SIGNAL, IN_MENUS, 0.3, 0},
    [SOUND_MENU_BACK] = {"menu_back.ogg", 1, BUS_SIGNAL, IN_MENUS, 0.3, 0},

    [SOUND_MURMUR] = {"murmur.ogg", 1, BUS_CROWD, ON_COURTS, 0.11, 0},
    [SOUND_GASP] = {"gasp.ogg", 2, BUS_CROWD, ON_COURTS, 0.45, 0.04},
    [SOUND_APPLAUSE] = {"applause.ogg", 2, BUS_CROWD, ON_COURTS, 0.5, 0.05},
    [SOUND_CHEER] = {"cheer.ogg", 2, BUS_CROWD, ON_COURTS, 0.5, 0.04},
    [SOUND_ROAR] = {"roar.ogg", 1, BUS_CROWD, ON_COURTS, 0.6, 0.03},

    [SOUND_BONK] = {"bonk.ogg", 3, BUS_PLAY, IN_CAVEMAN, 0.75, 0.08},
    [SOUND_SLAM] = {"slam.ogg", 3, BUS_PLAY, IN_CAVEMAN, 0.95, 0.05},
    [SOUND_ROCK] = {"rock.ogg", 2, BUS_PLAY, IN_CAVEMAN, 0.6, 0.08},
};
