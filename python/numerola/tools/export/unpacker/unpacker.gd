extends Control
## An Android build's first scene. CPython cannot read a package, so this unpacks its files,
## starts it, and only then starts the game. unpacking.py writes what is read here.

const PAYLOAD := "res://unpacker/python.payload"
const EXTENSION := "res://addons/python/python.gdextension"
const FOLDER := "user://unpacked"
const STAMP := "user://unpacked.stamp"
const FRAME_MSEC := 50


func _ready() -> void:
	var payload := FileAccess.open(PAYLOAD, FileAccess.READ)
	var version := payload.get_pascal_string()
	if FileAccess.file_exists(STAMP) and FileAccess.get_file_as_string(STAMP) == version:
		_start_game.call_deferred()
	elif await _unpack(payload) and _write(STAMP, version.to_utf8_buffer()):
		_start_game.call_deferred()
	else:
		push_error("The game's files could not be unpacked.")
		%Failure.show()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_GO_BACK_REQUEST:
		get_tree().quit()


## The stamp goes first and returns last, so the next start repeats an interrupted run.
func _unpack(payload: FileAccess) -> bool:
	print("Unpacking Python")
	%Progress.show()
	DirAccess.remove_absolute(STAMP)
	_remove(FOLDER)
	var next_frame := 0
	for _file in payload.get_32():
		var path := FOLDER.path_join(payload.get_pascal_string())
		var length := payload.get_32()
		var content := payload.get_buffer(length)
		if payload.eof_reached() or not _write(path, content):
			return false
		if Time.get_ticks_msec() >= next_frame:
			%Progress.ratio = float(payload.get_position()) / payload.get_length()
			await get_tree().process_frame
			next_frame = Time.get_ticks_msec() + FRAME_MSEC
	return true


func _write(path: String, content: PackedByteArray) -> bool:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var file := FileAccess.open(path, FileAccess.WRITE)
	if not file or not file.store_buffer(content):
		return false
	file.close()
	# A full disk may refuse the last bytes only as the file closes, and that is not reported.
	return FileAccess.get_size(path) == content.size()


func _remove(path: String) -> void:
	var folder := DirAccess.open(path)
	if folder:
		folder.include_hidden = true
		for child in folder.get_directories():
			_remove(path.path_join(child))
		for child in folder.get_files():
			folder.remove(child)
		DirAccess.remove_absolute(path)


## Does what the engine does for a desktop build before its first frame.
func _start_game() -> void:
	var config := FOLDER.path_join("addons/python/bin/python.cfg")
	OS.set_environment("GODOT_PYTHON_CONFIG", ProjectSettings.globalize_path(config))
	# Android gives an app no home folder, and before version 13 no temporary one.
	OS.set_environment("XDG_DATA_HOME", OS.get_user_data_dir())
	OS.set_environment("TMPDIR", OS.get_temp_dir())
	GDExtensionManager.unload_extension(EXTENSION)
	GDExtensionManager.load_extension(EXTENSION)

	var root := get_tree().root
	var autoloads: Dictionary = ProjectSettings.get_setting("unpacker/autoloads")
	for title: String in autoloads:
		var resource := load(autoloads[title])
		var node: Node
		if resource is PackedScene:
			node = resource.instantiate()
		else:
			node = ClassDB.instantiate(resource.get_instance_base_type())
			node.set_script(resource)
		node.name = title
		root.add_child(node)
	# Autoloads take the root's signal to mean that the main scene is ready.
	get_tree().scene_changed.connect(root.ready.emit, CONNECT_ONE_SHOT)
	get_tree().change_scene_to_file(ProjectSettings.get_setting("unpacker/main_scene"))
	print("Python has started")
