/* The one list of sports, in the menu's order. A sport named NAME defines NAME_SPORT in its rules, and NAME_VIEW in its
 * view. rules.c and views.c expand the list apart, so that the rules link without any graphics or sound. */
#pragma once

#define FOR_EACH_SPORT(DO) DO(SHOOTOUT) DO(SQUASH) DO(PONG) DO(CAVEMAN)
