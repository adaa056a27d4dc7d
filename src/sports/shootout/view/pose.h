#pragma once

#include "engine/render/actors/pose.h"

PoseHook shootout_pose;
