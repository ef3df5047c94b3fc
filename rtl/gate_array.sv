// The video half of the 40010 Gate Array: its control register, sync shaping, interrupt and pixel path.
// Within one clock, the CRTC's edges come first and a register write after them, as they do tick by tick.
module gate_array #(
  parameter int PixelsPerClock = 1
) (
  input  logic                        clk_i,
  input  logic                        rst_ni,
  input  logic [2:0]                  crtc_type_i,
  input  logic [3:0]                  tick_i,
  input  logic                        char_end_i,  // this clock covers tick 15

  input  logic                        write_i,
  input  logic [7:0]                  data_i,
  input  logic                        acknowledge_i,
  output logic                        int_no,

  input  logic [PixelsPerClock-1:0]   hsync_i,
  input  logic [PixelsPerClock-1:0]   vsync_i,
  input  logic [1:0]                  de_i,
  input  logic [15:0]                 video_data_i,

  output logic [8*PixelsPerClock-1:0] rgb_o,
  output logic [PixelsPerClock-1:0]   sync_no
);
  logic write_pen, write_ink, write_rmr;
  assign write_pen = write_i && data_i[7:6] == 2'b00;
  assign write_ink = write_i && data_i[7:6] == 2'b01;
  assign write_rmr = write_i && data_i[7:6] == 2'b10;

  // Bit 5 means something only to the Plus's extra hardware.
  logic unused_data;
  assign unused_data = data_i[5];

  logic [PixelsPerClock-1:0] hsync_end, resync, h_pulse, blank;
  logic pulse_end;

  // A new mode waits for the end of the horizontal sync pulse.
  logic [1:0] mode_written_q, mode_d, mode_q;
  assign mode_d = pulse_end ? mode_written_q : mode_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      mode_written_q <= 2'd0;
      mode_q         <= 2'd0;
    end else begin
      if (write_rmr) mode_written_q <= data_i[1:0];
      mode_q <= mode_d;
    end
  end

  ga_sync #(.PixelsPerClock(PixelsPerClock)) u_sync (
    .clk_i, .rst_ni, .asic_i(cpc_pkg::is_asic(crtc_type_i)), .char_end_i, .hsync_i, .vsync_i,
    .hsync_end_o(hsync_end), .resync_o(resync), .pulse_end_o(pulse_end), .h_pulse_o(h_pulse),
    .blank_o(blank), .sync_no
  );

  ga_interrupt #(.PixelsPerClock(PixelsPerClock)) u_interrupt (
    .clk_i, .rst_ni, .hsync_end_i(hsync_end), .resync_i(resync), .acknowledge_i,
    .clear_i(write_rmr && data_i[4]), .int_no
  );

  ga_pixels #(.PixelsPerClock(PixelsPerClock)) u_pixels (
    .clk_i, .rst_ni, .crtc_type_i, .tick_i, .char_end_i,
    .write_pen_i(write_pen), .write_ink_i(write_ink), .data_i(data_i[4:0]),
    .mode_i(mode_d), .mode_waits_i(pulse_end ? PixelsPerClock'({h_pulse, 1'b1}) : '0),
    .de_i, .video_data_i, .blank_i(blank), .rgb_o
  );
endmodule
