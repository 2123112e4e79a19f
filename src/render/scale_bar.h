// The scale bar of a parallel view, lettered with a pen.
#pragma once

#include "render/renderer.h"

// Draws what falls within `tile` over its pixels. `pixels.wash` may be NULL.
void scale_bar_draw(const Scene *scene, const View *view, Rect tile, TilePixels pixels);
