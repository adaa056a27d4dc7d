/* Reads and checks the files of assets/tour/. */
#pragma once

#include "app/tour/tour.h"

/* Adds a file's stops or events to a tour, which starts as all zeros and must be given its stops first. The tour points
 * into memory that is never freed. An error names the file, the item and the field. */
bool tour_read(Tour *tour, const char *file, const char *text, Error *error);
