# GDScript, because the editor runs no Python of a project's.
@tool
extends EditorPlugin


func _ready() -> void:
	await _frames(10)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await _frames(1)
	await call(OS.get_environment("DESIGNER_JOB"))
	print("designer: done")
	get_tree().root.get_child(0).notification.call_deferred(NOTIFICATION_WM_CLOSE_REQUEST)
	get_tree().create_timer(5).timeout.connect(get_tree().quit)  # In case it asks a question.


func save_every_scene() -> void:
	for path in _scenes("res://scenes"):
		await _open(path)
		_save()
		EditorInterface.close_scene()


func change_the_village() -> void:
	var map := await _open("res://scenes/lands/numerola/map.tscn")
	var stream: TileMapLayer = map.get_node("Ground0")
	var water := stream.get_used_cells()[0]
	map.get_node("Ground1").set_cell(
		Vector2i(2, 2), stream.get_cell_source_id(water), stream.get_cell_atlas_coords(water)
	)
	_save()

	var village := await _open("res://scenes/lands/numerola/village.tscn")
	village.get_node("People/Ren").position += Vector2(16, 8)
	var scene: PackedScene = load("res://scenes/actors/shell_beetle.tscn")
	var beetle: Node2D = scene.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
	village.get_node("Encounters/ForestClearing").add_child(beetle)
	beetle.owner = village
	beetle.position = village.get_node("Encounters/ForestClearing/SlimeFour").position
	beetle.position += Vector2(16, 8)
	_save()


func _scenes(folder: String) -> Array:
	var names := Array(DirAccess.get_files_at(folder))
	var found := names.filter(func(file): return file.ends_with(".tscn")).map(folder.path_join)
	for inner in DirAccess.get_directories_at(folder):
		found += _scenes(folder.path_join(inner))
	return found


func _open(path: String) -> Node:
	print("designer: ", path)
	EditorInterface.open_scene_from_path(path)
	await _frames(2)
	var root := EditorInterface.get_edited_scene_root()
	if root == null or root.scene_file_path != path:
		push_error("The editor did not open ", path)
	return root


func _save() -> void:
	EditorInterface.save_scene_as(EditorInterface.get_edited_scene_root().scene_file_path, false)


func _frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame
