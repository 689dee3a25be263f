# GDScript, because the editor runs no Python of a project's.
@tool
extends EditorPlugin

var seen := {}


func _ready() -> void:
	await _frames(10)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await _frames(1)
	await _save_a_broken_script()
	await _edit_a_room()
	print("SEEN ", JSON.stringify(seen))
	get_tree().root.get_child(0).notification.call_deferred(NOTIFICATION_WM_CLOSE_REQUEST)
	get_tree().create_timer(5).timeout.connect(get_tree().quit)  # In case it asks a question.


func _save_a_broken_script() -> void:
	_append("res://python/sample/ruin.py", "class Ruin(:\n")
	await _open("res://scenes/ruin.tscn")
	EditorInterface.save_scene_as("res://scenes/ruin.tscn", false)


func _edit_a_room() -> void:
	var room := await _open("res://scenes/room.tscn")
	var torch := room.get_node("Torch")
	EditorInterface.edit_node(torch)
	await _frames(5)
	seen["inspector"] = _inspected()
	seen["hints"] = {}
	for property in torch.get_property_list():
		seen["hints"][property.name] = property.hint_string
	seen["defaults"] = {}
	for property in ["radius", "mood", "size", "fuel"]:
		seen["defaults"][property] = torch.get_script().get_property_default_value(property)
	torch.set("fuel", 12)

	_append("res://python/sample/lamp.py", "\n    added = export(int)\n")
	for attempt in 100:
		if "added" not in _inspected():
			await get_tree().create_timer(0.1).timeout
	seen["inspector after edit"] = _inspected()

	_append("res://python/sample/lamp.py", "def (\n")
	torch.get_script().reload()
	seen["fuel while broken"] = torch.get("fuel")

	EditorInterface.edit_script(room.get_script())
	await _frames(5)
	_append("res://python/sample/room.py", "# Edited elsewhere.\n")
	var stale: Script = room.get_script()
	stale.source_code = stale.source_code.replace("    ", "\t")
	ResourceSaver.save(stale)

	var changed: Script = torch.get_script()
	changed.source_code = changed.source_code.replace("    ", "\t") + "\tsmoke = export(bool)\n"
	ResourceSaver.save(changed)
	EditorInterface.save_scene_as("res://scenes/room.tscn", false)


func _open(path: String) -> Node:
	EditorInterface.open_scene_from_path(path)
	await _frames(5)
	return EditorInterface.get_edited_scene_root()


func _inspected() -> Array:
	var rows := EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false)
	return rows.map(func(row): return str(row.get_edited_property()))


func _append(path: String, text: String) -> void:
	var before := FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else ""
	FileAccess.open(path, FileAccess.WRITE).store_string(before + text)


func _frames(count: int) -> void:
	for frame in count:
		await get_tree().process_frame
