// The 6845 CRT controller, as any of the five types fitted to CPCs.
//
// Its outputs change only on a clock with char_en_i. A write counts for the next such step, even on the
// same clock. In the parts, _q is the character now on the pins and _d the next one. Names follow Longshot's
// CRTC Compendium: Rn is a register, and Cn the counter that runs up to it.
// Not built: the cursor and the light pen, which a CPC leaves unused.
module crtc (
  input  logic        clk_i,
  input  logic        rst_ni,
  input  logic [2:0]  type_i,
  input  logic        char_en_i,  // once a microsecond

  input  logic        cs_ni,
  input  logic        e_i,        // one clock for each access
  input  logic        rw_i,       // 1 reads
  input  logic        rs_i,       // 0 index or status, 1 register
  input  logic [7:0]  data_i,
  output logic [7:0]  data_o,

  output logic [13:0] ma_o,
  output logic [4:0]  ra_o,
  output logic [1:0]  de_o,       // {odd byte, even byte}
  output logic        hsync_o,
  output logic        vsync_o
);
  logic [4:0] index;
  logic [7:0] r0, r1, r2;
  logic [3:0] r3l, r3h;
  logic [6:0] r4, r6, r7;
  logic [4:0] r5, r9;
  logic [1:0] skew, interlace;
  logic [13:0] start_address, cursor_address;
  logic write_r4_r9, write_r7, r5_raised;

  logic [7:0] c0_q, c0_d;
  logic line_end, in_hsync_q, in_hsync_d, was_in_hsync_q;

  logic [6:0] c4_q, c4_d;
  logic [4:0] c9_q, c9_d;
  logic parity_d, sixteen_frames, row_last_q, row_last_d, frame_end, final_line_d;

  logic [7:0] ma_low_d;
  logic last_vsync_line, status_border;

  crtc_registers u_registers (
    .clk_i, .rst_ni, .select_i(e_i && !cs_ni && !rw_i && !rs_i), .write_i(e_i && !cs_ni && !rw_i && rs_i),
    .data_i, .index_o(index), .r0_o(r0), .r1_o(r1), .r2_o(r2), .r3l_o(r3l), .r3h_o(r3h), .r4_o(r4), .r5_o(r5),
    .r6_o(r6), .r7_o(r7), .skew_o(skew), .interlace_o(interlace), .r9_o(r9),
    .start_address_o(start_address), .cursor_address_o(cursor_address),
    .write_r4_r9_o(write_r4_r9), .write_r7_o(write_r7), .r5_raised_o(r5_raised)
  );

  crtc_horizontal u_horizontal (
    .clk_i, .rst_ni, .type_i, .char_en_i, .r0_i(r0), .r2_i(r2), .r3l_i(r3l),
    .c0_q_o(c0_q), .c0_d_o(c0_d), .line_end_o(line_end),
    .in_hsync_q_o(in_hsync_q), .in_hsync_d_o(in_hsync_d), .was_in_hsync_q_o(was_in_hsync_q), .hsync_o
  );

  crtc_vertical u_vertical (
    .clk_i, .rst_ni, .type_i, .char_en_i, .r4_i(r4), .r5_i(r5), .r9_i(r9), .interlace_i(interlace),
    .write_r4_r9_i(write_r4_r9), .c0_q_i(c0_q), .line_end_i(line_end),
    .in_hsync_q_i(in_hsync_q), .in_hsync_d_i(in_hsync_d),
    .c4_q_o(c4_q), .c4_d_o(c4_d), .c9_q_o(c9_q), .c9_d_o(c9_d), .sixteen_frames_o(sixteen_frames), .parity_d_o(parity_d),
    .row_last_q_o(row_last_q), .row_last_d_o(row_last_d), .frame_end_o(frame_end), .final_line_d_o(final_line_d)
  );

  crtc_vsync u_vsync (
    .clk_i, .rst_ni, .type_i, .char_en_i, .half_line_i(r0[7:1]), .r2_i(r2), .r3h_i(r3h), .r7_i(r7),
    .write_r7_i(write_r7), .late_i(interlace[0] && !parity_d), .c0_d_i(c0_d), .line_end_i(line_end),
    .c4_q_i(c4_q), .c4_d_i(c4_d), .c9_d_i(c9_d),
    .near_hsync_q_i(in_hsync_q || was_in_hsync_q), .near_hsync_d_i(in_hsync_d || in_hsync_q),
    .last_line_o(last_vsync_line), .vsync_o
  );

  crtc_address u_address (
    .clk_i, .rst_ni, .type_i, .char_en_i, .start_address_i(start_address), .half_row_i(r9[4:1]),
    .interlaced_i(&interlace), .r5_raised_i(r5_raised), .line_end_i(line_end), .at_r1_d_i(c0_d == r1),
    .c4_d_i(c4_d), .c9_d_i(c9_d), .parity_d_i(parity_d), .row_last_d_i(row_last_d), .frame_end_i(frame_end),
    .final_line_d_i(final_line_d), .ma_low_d_o(ma_low_d), .ma_o, .ra_o
  );

  crtc_display u_display (
    .clk_i, .rst_ni, .type_i, .char_en_i, .r0_i(r0), .r1_i(r1), .r6_i(r6), .skew_i(skew),
    .c0_d_i(c0_d), .line_end_i(line_end), .in_hsync_d_i(in_hsync_d), .frame_end_i(frame_end),
    .first_line_q_i(c4_q == 7'd0 && c9_q == 5'd0), .c4_d_i(c4_d), .c9_d_i(c9_d),
    .status_border_o(status_border), .de_o
  );

  crtc_readback u_readback (
    .type_i, .read_i(!cs_ni && rw_i), .rs_i, .index_i(index),
    .r0_i(r0), .r1_i(r1), .r2_i(r2), .r3l_i(r3l), .r6_i(r6), .r7_i(r7),
    .start_address_i(start_address), .cursor_address_i(cursor_address),
    .c0_q_i(c0_q), .c4_d_i(c4_d), .c9_d_i(c9_d), .ma_low_d_i(ma_low_d), .sixteen_frames_i(sixteen_frames),
    .row_last_i(row_last_q), .frame_end_i(frame_end), .last_vsync_line_i(last_vsync_line),
    .status_border_i(status_border), .data_o
  );
endmodule
