/* The baseline for a ball's step: Bullet, with swept contact, on the case that `hardwood bench` times. That is 256
 * squash balls at up to 78 m/s in the closed court, for five seconds at 120 Hz. They do not meet each other. */
#include <btBulletDynamicsCommon.h>

#include <chrono>
#include <cstdio>
#include <random>
#include <vector>

enum { BALLS = 256, TICKS_PER_SECOND = 120, TICKS = 5 * TICKS_PER_SECOND };
enum { WALL_GROUP = 1, BALL_GROUP = 2 };

static const btScalar TOP_SPEED = 78, RADIUS = 0.02F, MASS = 0.024F, HALF_WALL = 0.15F;
static const btVector3 HALF_COURT(3.2F, 2.82F, 4.875F);

static void add_walls(btDiscreteDynamicsWorld &world)
{
    for (int axis = 0; axis < 3; axis++)
        for (const btScalar side : {-1.F, 1.F}) {
            btVector3 half = HALF_COURT + 2 * btVector3(HALF_WALL, HALF_WALL, HALF_WALL), centre(0, 0, 0);
            half[axis] = HALF_WALL;
            centre[axis] = side * (HALF_COURT[axis] + HALF_WALL);
            auto *wall = new btRigidBody(0, nullptr, new btBoxShape(half));
            wall->getWorldTransform().setOrigin(centre);
            wall->setRestitution(1);
            world.addRigidBody(wall, WALL_GROUP, BALL_GROUP);
        }
}

static std::vector<btRigidBody *> add_balls(btDiscreteDynamicsWorld &world)
{
    std::mt19937 random(1);
    std::uniform_real_distribution<btScalar> unit(-1, 1);
    auto *sphere = new btSphereShape(RADIUS);
    btVector3 inertia;
    sphere->calculateLocalInertia(MASS, inertia);
    std::vector<btRigidBody *> balls(BALLS);
    for (auto &ball : balls) {
        const btVector3 place{unit(random) * 3, unit(random) * 2.6F, unit(random) * 4.6F};
        const btVector3 direction{unit(random), unit(random), unit(random)};
        ball = new btRigidBody(MASS, nullptr, sphere, inertia);
        ball->getWorldTransform().setOrigin(place);
        ball->setLinearVelocity(direction.normalized() * TOP_SPEED * (0.55F + 0.45F * unit(random)));
        ball->setRestitution(0.6F);
        ball->setActivationState(DISABLE_DEACTIVATION);
        ball->setCcdMotionThreshold(RADIUS / 2);
        ball->setCcdSweptSphereRadius(RADIUS * 0.9F);
        world.addRigidBody(ball, BALL_GROUP, WALL_GROUP);
    }
    return balls;
}

int main()
{
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher(&configuration);
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world(&dispatcher, &broadphase, &solver, &configuration);
    world.setGravity(btVector3(0, -9.81F, 0));
    add_walls(world);
    const auto balls = add_balls(world);

    const auto start = std::chrono::steady_clock::now();
    for (int tick = 0; tick < TICKS; tick++)
        world.stepSimulation(1.F / TICKS_PER_SECOND, 0);
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;

    int escaped = 0;
    for (const btRigidBody *ball : balls) {
        const btVector3 beyond = ball->getWorldTransform().getOrigin().absolute() - HALF_COURT;
        escaped += beyond[beyond.maxAxis()] > 1;
    }
    printf("{\"ball_step_ns\":%.1f,\"escaped\":%d}\n", taken.count() / TICKS / BALLS, escaped);
}
