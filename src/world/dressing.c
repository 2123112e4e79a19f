#include "world/dressing.h"

#include "world/chance.h"
#include "world/handbuilt/hall.h"
#include "world/masonry/masonry.h"
#include "world/ornaments/ornaments.h"

static const float SLIGHT_RING_M = 0.48F, GREAT_RING_M = 0.98F; // just within one voxel, and two
static const float DOOR_RECESS_M = 0.25F;
static const float NICHE_BACK_M = 0.05F; // left standing behind it
enum { LONGEST_PIECE = 20 };             // voxels

// One element, ready to draw in its own frame, from the origin to `size`.
typedef struct {
  const Element *element;
  Builder builder;
  vec3s size;
  unsigned hidden; // its sides that run on into the next hall, in its own frame
  Dice dice;
} Work;

typedef struct {
  const Element *element;
  Cuboid cuboid; // in the hall's frame
} Cut;

typedef struct {
  const World *world;
  const Plan *plan;
  Builder builder;
  ARRAY(Cut) cuts;
  ARRAY(Cuboid) block_cuts; // those of the block in hand
} Dresser;

// Each feature has a finish of its own, so that it stands out from a like face behind it.
static Builder finished(const Dresser *dresser, int feature) {
  static const struct {
    Material material;
    float shade;
  } FINISHES[] = {
      {MATERIAL_ASHLAR, 0}, {MATERIAL_ASHLAR, -0.07F}, {MATERIAL_ASHLAR, -0.14F}, {MATERIAL_PLASTER, -0.04F}};
  if (feature == NO_FEATURE) return dresser->builder;
  Dice dice = chance_dice(dresser->world, dresser->plan->at, CHANCE_DRESSING, -1 - feature);
  int finish = dice_int(&dice, 0, COUNT_OF(FINISHES) - 1);
  Builder builder = builder_in(dresser->builder, FINISHES[finish].material);
  builder.shade = FINISHES[finish].shade;
  return builder;
}

static unsigned hidden_sides(const Dresser *dresser, Box box, Orientation orientation) {
  unsigned hidden = 0;
  for (Direction side = 0; side < DIRECTION_COUNT; side++) {
    Direction outward = orientation_direction(orientation, side);
    if (!box_holds(voxels_whole(), box_grown(box, outward, 1)) &&
        world_has_hall(dresser->world, int3_add(dresser->plan->at, direction_step(outward))))
      hidden |= 1U << side;
  }
  return hidden;
}

static Work begin_work(const Dresser *dresser, const Element *element) {
  // A niche is finished like the block that it is cut in.
  Builder builder =
      finished(dresser, element->type == ELEMENT_NICHE ? plan_owner(dresser->plan, element->box.low)
                                                       : element->feature);
  builder =
      builder_turned(builder_at(builder, voxels_to_metres(box_origin(element->box, element->orientation))),
                     orientation_matrix(element->orientation));
  vec3s size = voxels_to_metres(box_size(element->box, element->orientation));
  if (element->flags & ELEMENT_MIRRORED)
    builder = builder_mirrored(builder_at(builder, float3(size.x, 0, 0)), 0);
  int index = (int)(element - dresser->plan->elements.items);
  return (Work){element, builder, size, hidden_sides(dresser, element->box, element->orientation),
                chance_dice(dresser->world, dresser->plan->at, CHANCE_DRESSING, index)};
}

static Builder centred(const Work *work) {
  return builder_at(work->builder, float3(work->size.x / 2, 0, work->size.z / 2));
}

// An archway's or niche's shape. Moves the work's origin to the middle of its sill.
static Archway shape_opening(Work *work) {
  const Element *element = work->element;
  vec3s size = work->size;
  Archway arch = {.no_back = work->hidden >> MINUS_Z & 1, .no_front = work->hidden >> PLUS_Z & 1};
  // Z is measured from a wall's middle plane, so that the lines on its soffit run on from half to half.
  arch.back = arch.no_front ? -size.z : 0;
  arch.front = arch.back + size.z;
  work->builder = builder_at(work->builder, float3(size.x / 2, 0, -arch.back));
  if (element->type == ELEMENT_NICHE) {
    arch.ring = fminf(0.2F + size.x / 14, 0.5F);
    arch.width = size.x - 2 * arch.ring;
    arch.height = size.y - arch.ring;
    arch.rise = element->style == NICHE_BARRED && element->feature % 2 ? 0 : arch.width / 2;
    arch.back = element->style == NICHE_DOOR ? arch.front - DOOR_RECESS_M : arch.back + NICHE_BACK_M;
    return arch;
  }
  arch.width = size.x;
  arch.height = size.y;
  arch.rise = (float)element->measure * VOXEL_M;
  arch.ring = element->flags & ELEMENT_SLIGHT ? SLIGHT_RING_M : GREAT_RING_M;
  arch.halved = arch.no_back || arch.no_front;
  arch.oculus = element->flags & ELEMENT_OCULUS;
  arch.no_sill = element->flags & ELEMENT_NO_SILL;
  return arch;
}

static Cuboid cut_of(Work work) {
  Cuboid cut = archway_cut(shape_opening(&work));
  vec3s a = builder_at(work.builder, cut.low).origin, b = builder_at(work.builder, cut.high).origin;
  return (Cuboid){glms_vec3_minv(a, b), glms_vec3_maxv(a, b)};
}

// A long block is drawn in halves, each a piece of its own.
static void dress_block(const Dresser *dresser, Box box, int feature, unsigned hidden) {
  for (int axis = 0; axis < 3; axis++) {
    int length = box_extent(box).raw[axis];
    if (length <= LONGEST_PIECE) continue;
    Direction low = direction_of(axis, -1), high = direction_of(axis, 1);
    dress_block(dresser, box_grown(box, high, -length / 2), feature, hidden | 1U << high);
    dress_block(dresser, box_grown(box, low, length / 2 - length), feature, hidden | 1U << low);
    return;
  }
  builder_piece(dresser->builder, feature, 0);
  masonry_block(finished(dresser, feature), (Cuboid){voxels_to_metres(box.low), voxels_to_metres(box.high)},
                dresser->block_cuts.items, dresser->block_cuts.count, hidden);
}

// An archway goes through its own feature's blocks alone: another's may stand within it.
static void gather_cuts(Dresser *dresser, const Element *block) {
  dresser->block_cuts.count = 0;
  array_each (cut, &dresser->cuts) {
    if ((cut->element->type == ELEMENT_NICHE || cut->element->feature == block->feature) &&
        boxes_meet(cut->element->box, block->box))
      array_push(&dresser->block_cuts, cut->cuboid);
  }
}

static void dress_archway(Work *work) {
  Archway arch = shape_opening(work);
  masonry_archway(work->builder, arch);
}

static void dress_niche(Work *work) {
  Archway arch = shape_opening(work);
  masonry_niche(work->builder, arch, (NicheKind)work->element->style);
}

static void dress_stair(Work *work) {
  vec3s size = work->size;
  Underside underside = (Underside)work->element->style;
  Builder foot = builder_turned(builder_at(work->builder, float3(0, 0, size.z)),
                                orientation_matrix(orientation_from(PLUS_Y, PLUS_X)));
  masonry_stair(underside == UNDERSIDE_STEPPED ? builder_in(foot, MATERIAL_STONE) : foot,
                (Stair){.steps = (int)(size.y / STEP_M),
                        .tread = STEP_M,
                        .riser = STEP_M,
                        .width = size.x,
                        .underside = underside,
                        .waist = 2,
                        .landing = size.z - size.y,
                        .radius = (float)work->element->measure * VOXEL_M});
}

static void dress_spiral(Work *work) {
  masonry_spiral(builder_at(centred(work), float3(0, work->size.y, 0)), work->size.x / 2,
                 (int)(work->size.y / STEP_M), STEP_M);
}

static void dress_railing(Work *work) {
  float z = work->size.z - RAIL_INSET_M;
  masonry_railing(work->builder, (RailingKind)work->element->style, float3(RAIL_INSET_M, 0, z),
                  float3(work->size.x - RAIL_INSET_M, 0, z), RAIL_M);
}

// From the middle of the first tread to the middle of the last.
static void dress_stair_rail(Work *work) {
  masonry_railing(work->builder, (RailingKind)work->element->style,
                  float3(RAIL_INSET_M, STEP_M, work->size.z - STEP_M / 2),
                  float3(RAIL_INSET_M, work->size.y, STEP_M / 2), STAIR_RAIL_M);
}

static void dress_cornice(Work *work) {
  float spare = work->element->flags & ELEMENT_RETURNS ? VOXEL_M - CORNICE_REACH_M : 0;
  masonry_cornice(builder_at(work->builder, float3(0, work->size.y, 0)), 0, work->size.x - spare);
}

static void dress_course(Work *work) {
  masonry_course(work->builder,
                 (Cuboid){float3(0, 0.15F, 0), float3(work->size.x, work->size.y - 0.05F, work->size.z)});
}

static void dress_corbel(Work *work) { masonry_corbel(work->builder, work->size); }
static void dress_column(Work *work) { masonry_column(centred(work), work->size.x, work->size.y); }
static void dress_roof(Work *work) {
  masonry_roof(centred(work), work->size.x + 2 * MASONRY_PROUD_M, work->size.y);
}
static void dress_round_tower(Work *work) { masonry_round_tower(centred(work), work->size.x, work->size.y); }

static Room room_of(const Work *work) { return (Room){work->size.x / 2, work->size.y}; }

// Tufts of grass on a grid, with shrubs and pots in its corners, where they keep clear of the trunks.
static void dress_bed(Work *work) {
  const float margin = 0.3F, cell = 0.95F;
  masonry_bed(work->builder, work->size.x, work->size.z);
  int columns = (int)((work->size.x - 2 * margin) / cell), rows = (int)((work->size.z - 2 * margin) / cell);
  for (int i = 0; i < columns * rows; i++) {
    int column = i % columns, row = i / columns;
    Builder plot = builder_at(
        work->builder,
        float3(margin + (work->size.x - 2 * margin) * ((float)column + 0.5F) / (float)columns, BED_SOIL_M,
               margin + (work->size.z - 2 * margin) * ((float)row + 0.5F) / (float)rows));
    bool corner = column % (columns - 1) == 0 && row % (rows - 1) == 0;
    if (corner && dice_percent(&work->dice, 45))
      ornament_shrub(plot, (Room){cell / 2 + 0.1F, dice_float(&work->dice, 0.8F, 1.2F)}, &work->dice);
    else if (corner && dice_percent(&work->dice, 20))
      ornament_pot(plot, (Room){cell / 2, 1.2F}, &work->dice);
    else if (dice_percent(&work->dice, 45))
      ornament_grass(plot, (Room){0.3F, 0.4F}, &work->dice);
  }
}

static void dress_tree(Work *work) {
  ornament_tree(centred(work), ornament_species(room_of(work), &work->dice), room_of(work), &work->dice);
}

static void dress_table(Work *work) { ornament_table(centred(work), &work->dice); }
static void dress_bench(Work *work) { ornament_bench(centred(work), work->size.x, &work->dice); }
static void dress_statue(Work *work) { ornament_statue(centred(work), room_of(work), &work->dice); }

static void dress_urn(Work *work) {
  (dice_percent(&work->dice, 55) ? ornament_urn : ornament_pot)(centred(work), room_of(work), &work->dice);
}

// A piece's detail is the size of the largest thing that its coarse version lacks, within reason.
static const struct {
  void (*dress)(Work *work);
  float detail_m;
} DRESSERS[ELEMENT_TYPE_COUNT] = {
    [ELEMENT_ARCHWAY] = {dress_archway, 0.05F},
    [ELEMENT_NICHE] = {dress_niche, 0.08F},
    [ELEMENT_STAIR] = {dress_stair, 0},
    [ELEMENT_SPIRAL] = {dress_spiral, 0.04F},
    [ELEMENT_RAILING] = {dress_railing, 0.055F},
    [ELEMENT_STAIR_RAIL] = {dress_stair_rail, 0.055F},
    [ELEMENT_CORNICE] = {dress_cornice, 0.12F},
    [ELEMENT_COURSE] = {dress_course, 0},
    [ELEMENT_CORBEL] = {dress_corbel, 0},
    [ELEMENT_COLUMN] = {dress_column, 0.06F},
    [ELEMENT_ROOF] = {dress_roof, 0},
    [ELEMENT_ROUND_TOWER] = {dress_round_tower, 0.07F},
    [ELEMENT_BED] = {dress_bed, ORNAMENT_DETAIL_M},
    [ELEMENT_TREE] = {dress_tree, ORNAMENT_DETAIL_M},
    [ELEMENT_TABLE] = {dress_table, ORNAMENT_DETAIL_M},
    [ELEMENT_BENCH] = {dress_bench, ORNAMENT_DETAIL_M},
    [ELEMENT_STATUE] = {dress_statue, ORNAMENT_DETAIL_M},
    [ELEMENT_URN] = {dress_urn, ORNAMENT_DETAIL_M},
};

static void dress_element(Dresser *dresser, const Element *element) {
  if (element->type == ELEMENT_BLOCK) {
    gather_cuts(dresser, element);
    dress_block(dresser, element->box, element->feature, hidden_sides(dresser, element->box, 0));
    return;
  }
  Work work = begin_work(dresser, element);
  if (element->type >= ELEMENT_BED) work.builder.shade = 0;
  builder_piece(work.builder, element->feature, DRESSERS[element->type].detail_m);
  DRESSERS[element->type].dress(&work);
}

void dressing_build(const World *world, const Plan *plan, Mesh *mesh) {
  MeshDraft draft;
  Dresser dresser = {.world = world, .plan = plan, .builder = builder_begin(&draft, mesh)};
  array_each (element, &plan->elements) {
    if ((element->type == ELEMENT_ARCHWAY || element->type == ELEMENT_NICHE) &&
        !plan_omits(world, plan, element->feature))
      array_push(&dresser.cuts, (Cut){element, cut_of(begin_work(&dresser, element))});
  }
  array_each (element, &plan->elements) {
    if (!plan_omits(world, plan, element->feature)) dress_element(&dresser, element);
  }
  const HandHall *by_hand = hand_hall_find(world, plan->at);
  if (by_hand && world_has_hall(world, plan->at)) hand_hall_dress(world, by_hand, dresser.builder);
  builder_end(dresser.builder);
  array_free(&dresser.cuts);
  array_free(&dresser.block_cuts);
}
