/* What the shootout draws besides its venue and markers: racks, the arc of an aimed shot, shields and effects. */
#include "sports/shootout/view/scene.h"

static const double SPACING = 2 * BASKETBALL_RADIUS + 0.015;

static void hash_venue(Hash *hash, const Frame *frame)
{
    HASH_NUMBERS(hash, shootout_frame(frame)->venue, frame->twist == TWIST_MOVING_TARGET, frame->twist == TWIST_ICE);
}

static void add_rack(Actors *actors, const Scene *scene, const RackView *rack)
{
    const double half_length = rack->size * SPACING / 2;
    const Vec3 rail = v3_at_height(rack->position, rack->position.y - BASKETBALL_RADIUS - 0.02);
    const Paint steel = {rack->worth[0] > 1 ? COLOUR_GOLD : HEX(0x2a3048), .gloss = 0.7};
    for (int low_poly = 0; low_poly < 2; low_poly++) {
        Mesh *mesh = low_poly ? &actors->low_poly.mesh : &actors->solids.mesh;
        solid_limb(mesh, v3_add_scaled(rail, rack->along, -half_length), v3_add_scaled(rail, rack->along, half_length),
                   0.05, 0.05, 4, steel);
        for (int end = -1; end <= 1; end += 2) {
            const Vec3 top = v3_add_scaled(rail, rack->along, end * (half_length - 0.1));
            solid_limb(mesh, v3_flat(v3_add_scaled(top, rack->along, end * 0.12)), top, 0.035, 0.035, 4, steel);
        }
    }
    for (int ball = rack->taken; ball < rack->size; ball++)
        solid_sphere(&actors->balls.mesh,
                     v3_add_scaled(rack->position, rack->along, (ball + 0.5) * SPACING - half_length),
                     BASKETBALL_RADIUS, scene->roundness * 2 / 3,
                     (Paint){COLOUR_WHITE, .gloss = 0.4, .glow = rack->worth[ball] > 1 ? GOLDEN_GLOW : 0});
}

static void add_arc(Actors *actors, const Scene *scene)
{
    const ShootoutFrame *view = shootout_frame(scene->frame);
    const Vec3 eye = scene->camera->eye;
    for (int i = 0; i < view->arc_count; i++) {
        const bool lands = i == view->arc_count - 1 && scene->frame->game == GAME_PRACTICE;
        const double radius = scene->camera->lens * v3_distance(eye, view->arc[i]) * (lands ? 0.022 : 0.009);
        sprite_facing(&actors->sprites.mesh, eye, view->arc[i], radius,
                      (SpriteStyle){lands ? COLOUR_GOLD : COLOUR_WHITE, .outline = lands ? 0.35 : 0});
    }
}

static void add_actors(Actors *actors, const Scene *scene)
{
    const ShootoutFrame *view = shootout_frame(scene->frame);
    for (int i = 0; i < view->rack_count; i++)
        add_rack(actors, scene, &view->racks[i]);
    add_arc(actors, scene);
    if (scene->frame->twist == TWIST_MOVING_TARGET) shootout_add_sliding_hoop(actors, view->hoop_shift);
}

/* A bubble round a player who cannot be blocked or shouldered. It waits until the blow has been seen. */
static void add_shield(Actors *actors, const Scene *scene, const Character *character)
{
    const bool reels = scene->frame->seats[character->seat].player.action == ACTION_STAGGER;
    if (!shootout_frame(scene->frame)->safe[character->seat] || reels) return;
    const Vec3 middle = v3_add_scaled(character->position, V3_UP, 0.95);
    sprite_facing(&actors->sprites.mesh, scene->camera->eye, middle, 1.05,
                  (SpriteStyle){colour_fade(COLOUR_WHITE, 0.6), .outline = 0.04});
}

static void shake_hoop(Effects *effects, const Event *event, Colour colour)
{
    effects_hoops(effects)->rattles[1] = 1;
    effects_ripple(effects, v3_flat(event->position), V3_UP, colour, 3);
    effects_sparks(effects, event->position, V3_UP, colour, 24, 5);
    effects_ripple(effects, event->position, V3_X, COLOUR_WHITE, 1.6);
    effects_excite(effects, 0.9, 0.7);
}

static void show_blow(Effects *effects, Vec3 position)
{
    effects_sparks(effects, position, V3_UP, COLOUR_WHITE, 20, 5);
    effects_ripple(effects, position, V3_X, COLOUR_GOLD, 1);
    effects_excite(effects, 0.7, 0.45);
}

static void show_event(Effects *effects, const Frame *frame, const Event *event)
{
    switch (event->kind) {
    case EVENT_SHOT:
        if (event->variant == SHOT_DUNK) shake_hoop(effects, event, COLOUR_GOLD);
        break;
    case EVENT_SHOT_MADE:
        if (shootout_frame(frame)->signature_shot[event->ball] &&
            frame_signature_kind(frame, event->seat) == TRAIT_POWER)
            shake_hoop(effects, event, SIGNATURE_COLOUR(TRAIT_POWER));
        break;
    case EVENT_SHOT_BLOCKED: show_blow(effects, event->position); break;
    case EVENT_SHOULDER: show_blow(effects, v3_at_height(event->position, 1.1)); break;
    case EVENT_BALLOON_POPPED:
        effects_confetti(effects, event->position, theme_kit_colour(frame_kit(frame, event->seat)), 24, 4);
        effects_ripple(effects, event->position, V3_X, COLOUR_WHITE, 1.2);
        break;
    case EVENT_GEYSER: effects_sparks(effects, event->position, v3(0, 7, 0), COLOUR_ICE, 24, 3); break;
    case EVENT_RACK_FILLED: effects_ripple(effects, event->position, V3_UP, COLOUR_WHITE, 1.4); break;
    default: basketball_show_event(effects, event); break;
    }
}

/* Runners kick up sparks in turbo, and snow on ice. */
static void add_spray(Effects *effects, const Frame *frame, const SeatView *seat)
{
    static const double FAST = 4; /* m/s */
    if ((frame->twist != TWIST_TURBO && frame->twist != TWIST_ICE) || v3_length(seat->player.velocity) < FAST) return;
    effects_sparks(effects, v3_add_scaled(seat->player.position, V3_UP, 0.1), V3_UP,
                   frame->twist == TWIST_ICE ? COLOUR_WHITE : theme_kit_colour(seat->look.kit), 1, 1);
}

/* A signature shot leaves a wake: sparks for speed, flames for power, and for touch an arc of every colour. */
static void tick_effects(Effects *effects, const Frame *frame)
{
    static const uint32_t RAINBOW[] = {0xff5d5d, 0xffa53a, 0xffe23f, 0x5cf29b, 0x4db8ff, 0xb07aff};
    net_slide(&effects_hoops(effects)->nets[1], shootout_frame(frame)->hoop_shift);
    basketball_tick_nets(effects, frame);
    for (int seat = 0; seat < frame->seat_count; seat++)
        add_spray(effects, frame, &frame->seats[seat]);
    for (int number = 0; number < MAX_BALLS; number++) {
        const BallView *ball = &frame->balls[number];
        if (!shootout_frame(frame)->signature_shot[number] || !ball->visible || ball->seat == NO_SEAT) continue;
        const Trait kind = frame_signature_kind(frame, ball->seat);
        const Colour colour =
            kind == TRAIT_TOUCH ? HEX(RAINBOW[(int)fmod(frame->time * 10, COUNT_OF(RAINBOW))]) : SIGNATURE_COLOUR(kind);
        const Particle wake = {kind == TRAIT_SPEED ? PARTICLE_SPARK : PARTICLE_EMBER, ball->position,
                               .colour = colour_fade(colour, 1 - effects->calm),
                               .radius = kind == TRAIT_SPEED ? 0.04 : 0.24,
                               .lifetime = kind == TRAIT_TOUCH ? 0.8 : 0.35};
        particles_burst(&effects->particles, wake, 1, kind == TRAIT_TOUCH ? 0 : 2);
    }
}

/* Only the sandboxes leave the half court. */
static Vec3 shadow_centre(const Frame *frame)
{
    return frame->game == GAME_CLASSIC || frame->game == GAME_PRACTICE ? basketball_shadow_centre(frame) : v3(10, 0, 0);
}

static bool is_timed(const Frame *frame)
{
    return frame->game == GAME_ARCADE || frame->game == GAME_CONTEST;
}

const GameScene SHOOTOUT_SCENE = {
    .build_venue = shootout_build_venue,
    .hash_venue = hash_venue,
    .ball = {.texture = "basketball.png", .glow = 0.06, .trail = {.seconds = 0.33, PLAIN_TRAIL}},
    .players = {.pose = shootout_pose, .decorate = add_shield},
    .effects = {.start = basketball_hang_nets,
                .tick = tick_effects,
                .show_event = show_event,
                .show_bounce = basketball_show_bounce,
                .confetti_offset = {8, 1, 0}},
    .shadow_centre = shadow_centre,
    .is_timed = is_timed,
    .add_marker = shootout_add_marker,
    .add_actors = add_actors,
    .add_foreground = basketball_add_nets,
};
