# GDScript, because the editor runs no Python of a project's.
@tool
extends EditorPlugin

var seen := {}


func _ready() -> void:
	await _frames(10)
	while EditorInterface.get_resource_filesystem().is_scanning():
		await _frames(1)
	await _save_a_broken_script()
	await _write_a_new_script()
	await _edit_a_room()
	print("SEEN ", JSON.stringify(seen))
	get_tree().root.get_child(0).notification.call_deferred(NOTIFICATION_WM_CLOSE_REQUEST)
	get_tree().create_timer(5).timeout.connect(get_tree().quit)  # In case it asks a question.


func _save_a_broken_script() -> void:
	_append("res://python/sample/ruin.py", "class Ruin(:\n")
	await _open("res://scenes/ruin.tscn")
	EditorInterface.save_scene_as("res://scenes/ruin.tscn", false)


func _write_a_new_script() -> void:
	var dialog := ScriptCreateDialog.new()
	add_child(dialog)
	dialog.config("Sprite2D", "res://python/sample/night_owl")
	dialog.popup()
	var menus := dialog.find_children("*", "OptionButton", true, false)
	for menu: OptionButton in menus:
		for index in menu.item_count:
			if menu.get_item_text(index) == "Python":
				menu.select(index)
				menu.item_selected.emit(index)
	await _frames(2)
	seen["menus"] = menus.map(func(menu): return menu.text)
	dialog.get_ok_button().pressed.emit()
	await _frames(5)
	dialog.queue_free()

	EditorInterface.edit_script(load("res://python/sample/night_owl.py"))
	await _frames(5)
	var code: CodeEdit = EditorInterface.get_script_editor().get_current_editor().get_base_editor()
	var template := code.text
	code.text += "\tawake = True\n\toops = = 1\n"
	code.text_changed.emit()
	for attempt in 300:
		seen["marked lines"] = range(code.get_line_count()).filter(
			func(line): return code.get_line_background_color(line).a > 0
		).map(code.get_line)
		if seen["marked lines"]:
			break
		await get_tree().create_timer(0.1).timeout
	code.text = template
	code.tag_saved_version()


func _edit_a_room() -> void:
	var room := await _open("res://scenes/room.tscn")
	var torch := room.get_node("Torch")
	EditorInterface.edit_node(torch)
	await _frames(5)
	seen["inspector"] = _inspected()
	seen["editors"] = {}
	for row in EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false):
		seen["editors"][row.get_edited_property()] = row.get_class()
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
