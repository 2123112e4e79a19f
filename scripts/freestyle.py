"""Run by bench.sh inside Blender: draws an OBJ's outlines with Freestyle, from a scene's first key."""
import json
import math
import sys

import bpy
from mathutils import Matrix, Vector

scene_path, obj_path, picture_path = sys.argv[sys.argv.index("--") + 1:]
with open(scene_path, encoding="utf-8") as file:
    settings = json.load(file)["camera"]
key = settings["path"][0]

bpy.data.objects.remove(bpy.data.objects["Cube"])
bpy.ops.wm.obj_import(filepath=obj_path, forward_axis="Y", up_axis="Z")  # leaves the axes as they are

eye = Vector(key["position"])
back = (eye - Vector(key["look_at"])).normalized()
right = Vector(key.get("up", (0, 1, 0))).cross(back).normalized()
camera = bpy.context.scene.camera
camera.matrix_world = Matrix.Translation(eye) @ Matrix((right, back.cross(right), back)).transposed().to_4x4()
camera.data.sensor_fit = "VERTICAL"
camera.data.angle_y = math.radians(key.get("fov", settings.get("fov", 55)))

# One sample of Cycles is the least that Freestyle can be drawn over without a display.
render = bpy.context.scene.render
render.engine = "CYCLES"
bpy.context.scene.cycles.samples = 1
bpy.context.scene.cycles.use_denoising = False
bpy.context.view_layer.freestyle_settings.use_culling = True
render.resolution_x, render.resolution_y = 1920, 1080
render.use_freestyle = True
render.filepath = picture_path
bpy.ops.render.render(write_still=True)
